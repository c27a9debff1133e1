"""What makes an Express board easy or hard, as a list of the clues that the dealer must find."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Literal

from games.words.themes import Theme

Side = Literal["crimson", "indigo"]
Source = Literal["own", "enemy", "any"]

SIDES: tuple[Side, Side] = ("crimson", "indigo")
REAL_CLUES = 4
FAKES = 2
TARGETS = 3
FAKE_FITS = 2  # One more, and a fake would pass for a real clue.


@dataclass(frozen=True, slots=True)
class Slot:
    """One clue to find. Its traps are the cards that suit it but belong to other clues."""

    team: Side
    is_real: bool
    traps: int
    source: Source = "any"  # Whose cards they are.
    is_wordplay: bool | None = None  # None takes any kind.

    def takes(self, theme: Theme) -> bool:
        return self.is_wordplay in (None, theme.is_wordplay)

    def takes_traps_from(self, team: Side) -> bool:
        return self.source in ("any", "own" if team == self.team else "enemy")


@dataclass(frozen=True, slots=True)
class Recipe:
    """Each count is for one hand. One real clue has no trap, so that there is a way in."""

    wordplay: int | None  # Real clues that are not plain. None leaves it to chance.
    overlaps: int  # Real clues that a card of another clue of the hand suits too.
    lures: int = 0  # Real clues that an enemy card suits too.
    fake_fits: int = FAKE_FITS

    def __post_init__(self) -> None:
        if self.overlaps + self.lures >= REAL_CLUES:
            raise ValueError(f"At most {REAL_CLUES - 1} real clues of a hand can have a trap.")

    def slots(self, rng: Random) -> list[Slot]:
        real = _in_turns([self._real_slots(team, rng) for team in rng.sample(SIDES, 2)])
        # A fake's kind must not give it away, as wordplay would in a hand of plain clues.
        kind = {0: False, REAL_CLUES: True, None: None}.get(self.wordplay)
        fakes = [Slot(team, False, self.fake_fits, is_wordplay=kind) for team in SIDES * FAKES]
        return real + fakes

    def fallbacks(self) -> Iterator["Recipe"]:
        """Itself, then ever less demanding recipes, for when few themes are left to choose from."""
        # Wordplay is what makes a board hard, so it is the last thing to go.
        for overlaps in range(self.overlaps, -1, -1):
            yield replace(self, overlaps=overlaps)
        yield replace(self, overlaps=0, lures=0)
        for fake_fits in range(self.fake_fits, -1, -1):
            yield Recipe(None, 0, 0, fake_fits)

    def _real_slots(self, team: Side, rng: Random) -> list[Slot]:
        trapped = [Slot(team, True, 1, "own")] * self.overlaps
        trapped += [Slot(team, True, 1, "enemy")] * self.lures
        slots = [Slot(team, True, 0)] * (REAL_CLUES - len(trapped))
        slots += rng.sample(trapped, len(trapped))
        if self.wordplay is None:
            return slots
        chosen = rng.sample(range(REAL_CLUES), self.wordplay)
        return [replace(slot, is_wordplay=place in chosen) for place, slot in enumerate(slots)]


def _in_turns(hands: list[list[Slot]]) -> list[Slot]:
    """A trap must be on the board before its clue is, so the hands grow side by side."""
    return [slot for pair in zip(*hands, strict=True) for slot in pair]
