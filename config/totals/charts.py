"""The stored totals, as the front page draws them."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date, timedelta

from django.utils import timezone

from config.models import DailyTotal
from config.totals.counts import COUNTS, PLAYERS, SECTIONS, Count

DAYS_SHOWN = 28


@dataclass(frozen=True, slots=True)
class Bar:
    day: date
    value: int


@dataclass(frozen=True, slots=True)
class Chart:
    count: Count
    bars: list[Bar]
    headline: int | None  # Today's total, or the share over all the days shown.

    @property
    def highest(self) -> int:
        return max(bar.value for bar in self.bars)


def charts_by_section() -> dict[str, list[Chart]]:
    today = timezone.now().date()
    first = today - timedelta(days=DAYS_SHOWN + max(count.looks_back for count in COUNTS))
    totals: defaultdict[str, Counter[date]] = defaultdict(Counter)
    for row in DailyTotal.objects.filter(day__gte=first):
        totals[row.name][row.day] = row.total

    def chart(count: Count) -> Chart:
        own = totals[count.name]
        if count.looks_back:
            return _shares(count, own, totals[PLAYERS.name], today)
        return Chart(count, [Bar(day, own[day]) for day in _days_to(today)], own[today])

    return {section: list(map(chart, counts)) for section, counts in SECTIONS.items()}


def _shares(count: Count, back: Counter[date], players: Counter[date], today: date) -> Chart:
    """A bar stands on the day that its players played, once their time to come back is up."""
    lag = timedelta(days=count.looks_back)
    days = _days_to(today - timedelta(days=1) - lag)
    bars = [Bar(day, _percent(back[day + lag], players[day]) or 0) for day in days]
    overall = _percent(sum(back[day + lag] for day in days), sum(players[day] for day in days))
    return Chart(count, bars, overall)


def _days_to(last: date) -> list[date]:
    return [last - timedelta(days=ago) for ago in reversed(range(DAYS_SHOWN))]


def _percent(part: int, whole: int) -> int | None:
    return min(round(100 * part / whole), 100) if whole else None
