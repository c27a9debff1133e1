"""Storing each day's totals, so that they outlive the rooms that they were counted from."""

from datetime import timedelta

from django.db.models import Max
from django.utils import timezone

from config.models import DailyTotal
from config.totals.counts import COUNTS
from config.totals.day import Day

# How far back a count begins, the first time that it is made.
FIRST_DAYS = 35


def totals_count() -> None:
    """Finish the last day that was counted, and count every day since, today so far included."""
    today = Day(timezone.now().date(), {})
    last_days = dict(DailyTotal.objects.values_list("name").annotate(Max("day")))
    for count in COUNTS:
        last_day = last_days.get(count.name, today.date - timedelta(days=FIRST_DAYS))
        for days_ago in range(max((today.date - last_day).days, 0), -1, -1):
            day = today.before(days_ago)
            _total_raise(day, count.name, count.of(day))


def _total_raise(day: Day, name: str, total: int) -> None:
    """A total never falls: what it counted may have been deleted since."""
    row, _ = DailyTotal.objects.get_or_create(day=day.date, name=name, defaults={"total": total})
    if row.total < total:
        DailyTotal.objects.filter(pk=row.pk, total__lt=total).update(total=total)
