"""What is counted each day. A line here adds a stored total, and its chart on the front page."""

from collections.abc import Callable
from dataclasses import dataclass

from config.totals.day import Day
from games.phrases import phrase
from games.rules.registry import GAMES
from rooms.models import RoomKind


@dataclass(frozen=True, slots=True)
class Count:
    name: str  # It is stored, so keep it.
    title: str
    of: Callable[[Day], int]
    # If set, it is shown as a share of the players of that many days before.
    looks_back: int = 0


def _matches(**kind: object) -> Callable[[Day], int]:
    return lambda day: day.matches.filter(day.holds("ended_at"), is_abandoned=False, **kind).count()


PLAYERS = Count("players", phrase("Players"), lambda day: len(day.players))

SECTIONS: dict[str, list[Count]] = {
    phrase("People"): [
        PLAYERS,
        Count("back next day", phrase("Came back the next day"), lambda day: day.came_back(1), 1),
        Count("back in a week", phrase("Came back within a week"), lambda day: day.came_back(7), 7),
    ],
    phrase("Matches played"): [
        *(Count(game, each.spec.title, _matches(game=game)) for game, each in GAMES.items()),
        Count("daily board", phrase("Daily Board"), lambda day: day.attempts.count()),
    ],
    phrase("Of those matches"): [
        Count("at open tables", phrase("At open tables"), _matches(room__kind=RoomKind.OPEN)),
        Count("at events", phrase("At events"), _matches(table__isnull=False)),
    ],
    phrase("Challenges"): [
        Count("clues given", phrase("Clues given"), lambda day: day.clues.count()),
        Count("clues tried", phrase("Tries at clues"), lambda day: day.goes.count()),
    ],
}
COUNTS = [count for counts in SECTIONS.values() for count in counts]
