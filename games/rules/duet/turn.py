"""A turn of Duet. Sudden death is kept as one more, with no giver and no clue."""

from dataclasses import dataclass
from typing import Literal

from games.rules.clue_giving import Clue
from games.rules.duet.keys import Kind
from games.rules.engine import Json
from games.rules.teams import Team

Ending = Literal["", "stopped", "miss", "key_done", "timeout"]


@dataclass(frozen=True, slots=True)
class Guess:
    player: int
    card: int
    key: Team  # Whose key judged it: always the guesser's partner's.
    kind: Kind

    def view(self) -> Json:
        return {"player": self.player, "card": self.card, "key": self.key, "kind": self.kind}


@dataclass(frozen=True, slots=True)
class Turn:
    giver: Team | None = None  # Until the game's first clue, either player may give it.
    clue: Clue | None = None
    guesses: tuple[Guess, ...] = ()
    ending: Ending = ""

    def view(self, *, with_meant: bool) -> Json:
        return {
            "giver": self.giver,
            "clue": self.clue and self.clue.view(with_meant=with_meant),
            "guesses": [guess.view() for guess in self.guesses],
            "ending": self.ending,
        }
