"""Choosing a clue: the one that a listener is expected to gain most from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray

from games.bots.bot import Skill
from games.bots.embedding import Floats, Model
from games.bots.fair_play import is_fair
from games.bots.lexicon import is_familiar, links_of
from games.bots.listening import Reception, reception
from games.bots.meaning import bridges
from games.rules.engine import Json
from games.words.text import fold

# What a wrong guess costs, in own cards.
COSTS = {"own": 0.0, "bystander": 0.2, "enemy": 1.0, "black": 10.0}
# In log-odds, how far a Black Chit must trail the weakest card that is meant. Hurry cuts it.
BLACK_MARGIN = 2.5
# Tie-breaks, in cards: of two sure clues, the closer and more strongly written one reads better.
WRITTEN_BONUS = 0.05
FIT_BONUS = 0.01
# The hurry when no other clue will follow, so that even a stretch beats leaving a card out.
LAST_CLUE = 2.5

# Where more candidates come from, when there is a model.
BRIDGES = 150
NEIGHBOURS = 30
WELL_KNOWN_LINKS = 10


@dataclass(frozen=True, slots=True)
class Position:
    """A board as a clue-giver sees it."""

    words: Sequence[str]
    roles: Mapping[int, str]  # For each card that can be guessed, a key of COSTS.
    showing: Sequence[str]  # The words that a clue must keep away from.
    earlier_clues: Sequence[str]
    hurry: float = 0.0  # From 0 to LAST_CLUE: how little a safe, small clue is worth now.


@dataclass(frozen=True, slots=True)
class _Plan:
    clue: str
    meant: list[int]
    is_clear: bool  # A player would see why it fits each card.
    is_safe: bool  # It is well away from every Black Chit.
    gain: float


def give_clue(position: Position, skill: Skill, rng: Random, model: Model | None) -> Json | None:
    """None only if there is no model, and the lexicon has nothing left for any of our cards."""
    own = [position.words[card] for card, role in position.roles.items() if role == "own"]
    for clues in _candidates(own, model):
        plans = sorted(
            _plans(clues, position, min(skill.most_cards, len(own)), model),
            key=lambda plan: (plan.is_safe, plan.is_clear, plan.gain + rng.uniform(0, skill.whim)),
            reverse=True,
        )
        for plan in plans:
            if is_fair(plan.clue, position.showing, position.earlier_clues):
                meant = sorted(plan.meant)
                return {"type": "clue", "word": plan.clue, "number": len(meant), "meant": meant}
    return None


def _candidates(own: Sequence[str], model: Model | None) -> Iterator[list[str]]:
    """The words that our cards bring to mind, and if those run out, the words that those do."""
    near = _linked_to(own)
    if model:
        strangers = (word for word in own if len(links_of(word)) < WELL_KNOWN_LINKS)
        near |= {clue for word in strangers for clue in model.nearest(fold(word), NEIGHBOURS)}
        near |= set(filter(is_familiar, bridges(own, BRIDGES, model)))
    if near:
        yield sorted(near)
        yield sorted(_linked_to(near))


def _linked_to(words: Iterable[str]) -> set[str]:
    return {other for word in words for other in links_of(word)}


def _plans(
    clues: Sequence[str], position: Position, most_cards: int, model: Model | None
) -> Iterator[_Plan]:
    """Each clue with each number, meant for the own cards that it fits best."""
    cards = np.array(list(position.roles))
    roles = np.array(list(position.roles.values()))
    heard = reception(clues, [position.words[card] for card in cards], position.hurry, model)

    is_other = np.broadcast_to(roles != "own", heard.fit.shape)
    order = np.lexsort((-heard.fit, ~heard.is_clear, is_other))[:, :most_cards]

    def weakest(table: Floats) -> Floats:
        return np.minimum.accumulate(np.take_along_axis(table, order, axis=1), axis=1)

    gains = _gains(heard, order, roles, position.hurry)
    gains += WRITTEN_BONUS * weakest(heard.links) + FIT_BONUS * weakest(heard.fit)
    clear = np.take_along_axis(heard.is_clear, order, axis=1)
    danger = np.where(heard.links > 0, np.inf, heard.fit)[:, roles == "black"]
    margins = weakest(heard.fit) - danger.max(axis=1, keepdims=True, initial=-np.inf)
    # An unclear clue for one card stays on the list as a last resort.
    for row, last in np.argwhere(clear | (np.arange(most_cards) == 0)):
        meant = cards[order[row, : last + 1]].tolist()
        is_safe = margins[row, last] >= BLACK_MARGIN - min(1, position.hurry)
        yield _Plan(clues[row], meant, clear[row, last], is_safe, gains[row, last])


def _gains(
    heard: Reception, order: NDArray[np.intp], roles: NDArray[np.str_], hurry: float
) -> Floats:
    """For each clue, the net cards to expect after one guess, two, and so on."""
    costs = np.array([COSTS[role] for role in roles])
    costs[roles != "black"] *= max(0, 1 - hurry)
    rows = np.arange(len(order))
    gains = np.zeros(order.shape, dtype=np.float32)
    for listener in heard.listeners:
        pull = np.exp(listener.log_odds)
        still_guessing = np.full(len(order), listener.share)
        for guess, meant in enumerate(order.T):
            total = pull.sum(axis=1)
            right = pull[:, roles == "own"].sum(axis=1) / total
            gains[:, guess] += still_guessing * (right - pull @ costs / total)
            still_guessing *= right
            pull[rows, meant] = 0
    return gains.cumsum(axis=1)
