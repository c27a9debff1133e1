"""What the cards of a player's own list mean: who may see that, and whether it may be a clue."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

import regex

from games.phrases import phrase
from games.rules.engine import Json, Refusal, Setup
from games.words.clues import clashing_card
from games.words.packs import Card
from games.words.spellings import in_capitals

_ASIDE = regex.compile(r"\((?!\d\))[^()]*+\)|\[[^\[\]]*+\]")  # But (1) numbers a sense.
_BETWEEN_SENSES = regex.compile(r"[,;/|，；、،؛①-⑨]|(?<!\S)\(?\d[.)](?!\d)")
_MOST_WORDS = 3  # More is a definition, whose words make fair clues.


@dataclass(frozen=True, slots=True)
class Meanings:
    by_card: dict[int, str] = field(default_factory=dict)
    are_shown: bool = True
    are_refused: bool = True

    @classmethod
    def on(cls, board: Sequence[Card], setup: Setup) -> Self:
        by_card = {place: card.meaning for place, card in enumerate(board) if card.meaning}
        return cls(by_card, setup.shows_meanings, setup.refuses_meanings)

    def added_to(self, cards: list[Json], *, is_over: bool) -> list[Json]:
        if not (self.by_card and (self.are_shown or is_over)):
            return cards
        return [
            {**card, "meaning": self.by_card[place]} if place in self.by_card else card
            for place, card in enumerate(cards)
        ]

    def barred(self, showing: Collection[int]) -> dict[str, int]:
        """Each sense that a clue must keep away from, with its card."""
        return {
            sense.strip(): card
            for card, meaning in self.by_card.items()
            if self.are_refused and card in showing
            for sense in _BETWEEN_SENSES.split(_ASIDE.sub("", meaning))
            if 0 < len(sense.split()) <= _MOST_WORDS
        }

    def check_clue(self, clue: str, showing: Mapping[int, str], language: str) -> None:
        """Nobody says what language the meanings are in. It is most often the cards' or English."""
        senses = self.barred(showing)
        for each in dict.fromkeys([language, "en"]) if senses else ():
            if sense := clashing_card(clue, senses, each):
                reason = phrase(
                    "That is too close to the meaning of %(card)s, which is on the board.",
                    card=in_capitals(showing[senses[sense]], language),
                )
                raise Refusal("illegal_clue", reason)
