"""How the week gets harder. tests/benchmarks/daily_year.py measures what these come to."""

from dataclasses import dataclass

from daily.days import FIRST_DAY
from games.bots.daily import CLEAN, PlannedTurn
from games.phrases import phrase
from games.words.recipes import Recipe


@dataclass(frozen=True, slots=True)
class Level:
    name: str
    decoys: int  # A hand's real clues that a fourth card suits.
    bot_turns: tuple[PlannedTurn, ...]
    lures: int = 0  # How many of those cards are the enemy's.
    wordplay: int = 0

    @property
    def recipe(self) -> Recipe:
        return Recipe(self.wordplay, self.decoys - self.lures, self.lures)


_FAKE = PlannedTurn(0, "fake")
_STOP = PlannedTurn(2, "stop")
_TRAP = PlannedTurn(2, "decoy")

# The boards make the week harder. The bot's slips are set to bring each day near its win rate.
WEEK = (
    Level(phrase("Gentle"), 0, (_FAKE, CLEAN, CLEAN, CLEAN, CLEAN), wordplay=1),
    Level(phrase("Easy"), 2, (_TRAP, _STOP, _STOP, CLEAN), lures=1, wordplay=1),
    Level(phrase("Quite easy"), 2, (_FAKE, _TRAP, _STOP, CLEAN, CLEAN), lures=1, wordplay=2),
    Level(phrase("Medium"), 2, (_TRAP, _STOP, _STOP, CLEAN), lures=1, wordplay=2),
    Level(phrase("Tricky"), 2, (_TRAP, _STOP, _STOP, CLEAN), lures=1, wordplay=3),
    Level(phrase("Hard"), 3, (_FAKE, _TRAP, CLEAN, CLEAN, CLEAN), lures=1, wordplay=3),
    Level(phrase("Hardest"), 3, (_STOP, _STOP, CLEAN, CLEAN), lures=1, wordplay=4),
)


def level_of(number: int) -> Level:
    return WEEK[(FIRST_DAY.weekday() + number - 1) % len(WEEK)]
