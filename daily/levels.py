"""How the week gets harder. tests/benchmarks/daily_year.py measures what these come to."""

from dataclasses import dataclass

from daily.days import FIRST_DAY
from games.bots.daily import CLEAN, PlannedTurn
from games.phrases import phrase


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    decoys: int
    bot_turns: tuple[PlannedTurn, ...]


_FAKE = PlannedTurn(0, "fake")
_STOP_AT_1, _STOP_AT_2 = PlannedTurn(1, "stop"), PlannedTurn(2, "stop")
_DECOY_AT_1, _DECOY_AT_2 = PlannedTurn(1, "decoy"), PlannedTurn(2, "decoy")

WEEK = (
    Level(phrase("Gentle"), 2, (_FAKE, _DECOY_AT_1, _STOP_AT_1, _STOP_AT_2)),
    Level(phrase("Easy"), 2, (_FAKE, _DECOY_AT_1, _STOP_AT_1, _STOP_AT_2, CLEAN)),
    Level(phrase("Fair"), 3, (_FAKE, _DECOY_AT_1, _STOP_AT_1, CLEAN, CLEAN)),
    Level(phrase("Middling"), 4, (_FAKE, _DECOY_AT_1, _DECOY_AT_2, _STOP_AT_2, CLEAN)),
    Level(phrase("Tricky"), 5, (_DECOY_AT_1, _DECOY_AT_2, _STOP_AT_1, CLEAN)),
    Level(phrase("Hard"), 5, (_DECOY_AT_1, _DECOY_AT_2, _STOP_AT_1, CLEAN, CLEAN)),
    Level(phrase("Hardest"), 6, (_DECOY_AT_1, _DECOY_AT_2, _STOP_AT_2, CLEAN)),
)


def level_of(number: int) -> Level:
    return WEEK[(FIRST_DAY.weekday() + number - 1) % len(WEEK)]
