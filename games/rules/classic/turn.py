"""A turn of Classic."""

from dataclasses import dataclass
from typing import Literal

from games.rules.classic.chai import Hint
from games.rules.clue_giving import Clue
from games.rules.engine import Json
from games.rules.guessing import Mark
from games.rules.teams import Team

Ending = Literal["", "stopped", "miss", "limit", "timeout"]


@dataclass(frozen=True, slots=True)
class Turn:
    team: Team
    clue: Clue | None = None
    guesses: tuple[Mark, ...] = ()
    hint: Hint | None = None
    ending: Ending = ""

    @property
    def guesses_left(self) -> int | None:
        """None where there is no limit."""
        if self.clue is None or self.clue.number == 0 or self.clue.number == "infinite":
            return None
        return self.clue.number + 1 - len(self.guesses)

    def view(self, *, with_meant: bool) -> Json:
        shown = {
            "team": self.team,
            "clue": self.clue and self.clue.view(with_meant=with_meant),
            "guesses": [guess.view() for guess in self.guesses],
            "hint": self.hint and {"kind": self.hint.kind, "text": self.hint.text},
            "ending": self.ending,
        }
        return {**shown, "hint_phrase": self.hint.phrase.dump()} if self.hint else shown
