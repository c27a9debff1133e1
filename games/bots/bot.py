"""A bot, and what its strength changes."""

from dataclasses import dataclass
from random import Random
from typing import Literal

import numpy as np

from games.bots.embedding import Floats

Strength = Literal["easy", "medium", "hard"]


@dataclass(frozen=True, slots=True)
class Skill:
    most_cards: int  # That one of its clues is meant for.
    whim: float  # How far it strays from the best clue, in cards.
    clue_blur: float  # How far it misjudges a player's clue, in log-odds.
    theme_blur: float  # The same for an Express clue.
    looks_around: bool  # Whether it learns from the other team's clues, and from its own hand.


SKILLS: dict[Strength, Skill] = {
    "easy": Skill(most_cards=2, whim=0.3, clue_blur=2.8, theme_blur=3.5, looks_around=False),
    "medium": Skill(most_cards=3, whim=0.15, clue_blur=1.8, theme_blur=2.9, looks_around=False),
    "hard": Skill(most_cards=4, whim=0.02, clue_blur=0.0, theme_blur=2.3, looks_around=True),
}


@dataclass(frozen=True, slots=True)
class Bot:
    number: int  # Its player id, in picks and guesses.
    strength: Strength
    defers: bool = False  # A person on its team guesses, so it only picks.

    @property
    def skill(self) -> Skill:
        return SKILLS[self.strength]


def misjudgement(clue: str, words: list[str], blur: float) -> Floats:
    """Errors that stay the same all game, so that a bot doesn't dither between its moves."""
    quirks = Random(" ".join([clue, *words]))
    return np.array([quirks.gauss(0, blur) for _ in words], dtype=np.float32)
