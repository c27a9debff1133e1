"""The Chai Token's hint."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import regex

from games.phrases import Phrase, as_phrase
from games.rules.classic.categories import CATEGORY_NAMES, FORMER_NAMES
from games.words.packs import Card


@dataclass(frozen=True, slots=True)
class Hint:
    kind: Literal["category", "initial"]
    text: str

    def fits(self, card: Card) -> bool:
        return self.text == (card.category if self.kind == "category" else _initial(card))

    @property
    def phrase(self) -> Phrase:
        return (CATEGORY_NAMES | FORMER_NAMES).get(self.text) or as_phrase(self.text)


def choose_hint(own: Sequence[Card], unrevealed: Sequence[Card]) -> Hint:
    """A hint for one of the `own` cards: the first that fits two cards or more, if any does."""
    hints = [_hint_for(card) for card in own]
    nudges = (hint for hint in hints if sum(map(hint.fits, unrevealed)) >= 2)
    return next(nudges, hints[0])


def _hint_for(card: Card) -> Hint:
    return Hint("category", card.category) if card.category else Hint("initial", _initial(card))


def _initial(card: Card) -> str:
    letters: list[str] = regex.findall(r"\X", card.word)
    return letters[0].upper()
