"""A turn of Express."""

from dataclasses import dataclass
from typing import Literal

from games.rules.engine import Json
from games.rules.teams import Team

Ending = Literal["", "stopped", "miss", "limit", "timeout", "fake", "pass"]
TAPS = 3


@dataclass(frozen=True, slots=True)
class Tap:
    player: int
    card: int
    points: int

    def view(self) -> Json:
        return {"player": self.player, "card": self.card, "points": self.points}


@dataclass(frozen=True, slots=True)
class Turn:
    team: Team
    clue: str | None = None  # No two of a board's twelve are the same.
    taps: tuple[Tap, ...] = ()
    ending: Ending = ""

    @property
    def taps_left(self) -> int:
        return TAPS - len(self.taps)

    def view(self) -> Json:
        return {
            "team": self.team,
            "clue": self.clue and {"word": self.clue},
            "guesses": [tap.view() for tap in self.taps],
            "ending": self.ending,
        }
