"""Looking past one clue, to how the cards that it leaves can be covered in the turns to come.

A set of own cards is a bit mask, so a table with an entry for each set is one array.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import exp, sqrt

import numpy as np
from numpy.typing import NDArray

Masks = NDArray[np.intp]
Odds = NDArray[np.float64]

MOST_CLUES = 9
LUCK = 0.02  # The chance that a card which no clue meant is found all the same.
USUAL_PACE = 1.9  # Cards a clue.
SPREAD = 0.45  # Of the cards that one clue finds, as a logistic scale.
WORTH_A_TURN_LATER = 0.85


@dataclass(frozen=True, slots=True)
class Outlook:
    """What a clue-giver plays for."""

    # The chance to win if every card is found with one more clue, with two, and so on to the last.
    wins: Sequence[float] = tuple(WORTH_A_TURN_LATER**clues for clues in range(MOST_CLUES))
    assured_clues: int = 1  # It gives this many if it has cards left, even with nothing to add.
    # The cards that may well be found with no further clue, and the chance of each.
    unaided: Mapping[int, float] = field(default_factory=dict)
    enemy_cost: float = 0.2  # The share of the chance to win that goes with an enemy card.


@dataclass(frozen=True, slots=True)
class Prospects:
    """How clues may turn out: a row a clue, and a column for each count of cards found, from 0."""

    found: Masks
    odds: Odds  # A row falls short of 1 by the risk of losing.

    def only(self, rows: Sequence[int]) -> "Prospects":
        return Prospects(self.found[rows], self.odds[rows])

    def worth(self, left: Masks, worth_after: Odds) -> Odds:
        """Of each clue, with a row for each set of cards `left`."""
        worth: Odds = (worth_after[left[:, None, None] & ~self.found] * self.odds).sum(axis=2)
        return worth


def chance_to_finish(cards: int, clues: int, pace: float) -> float:
    """That another clue-giver, who averages `pace` cards a clue, is done within so many clues."""
    if not cards:
        return 1.0
    spread = SPREAD * sqrt(clues + 0.5)
    return 1 / (1 + exp((cards - 0.5 - pace * clues) / spread))


def chances_to_win(now: Prospects, later: Prospects, own: Sequence[int], outlook: Outlook) -> Odds:
    """For each clue of `now`, if the best of `later` follow it. Bit n stands for `own[n]`."""
    sets = np.arange(1 << len(own))
    is_left = sets[:, None] >> np.arange(len(own)) & 1
    unaided = np.where(is_left, [outlook.unaided.get(card, LUCK) for card in own], 1).prod(axis=1)
    worth = outlook.wins[-1] * unaided
    for given, win in reversed(list(enumerate(outlook.wins[:-1], start=1))):
        worth = later.worth(sets, worth).max(axis=1, initial=0)
        if given >= outlook.assured_clues:
            worth = np.maximum(worth, win * unaided)
        worth[0] = win
    chances: Odds = now.worth(sets[-1:], worth)[0]
    return chances
