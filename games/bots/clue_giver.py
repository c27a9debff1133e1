"""Choosing a clue: the one that a listener is expected to gain most from."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from games.bots.bot import Skill
from games.bots.embedding import Floats, Model
from games.bots.fair_play import is_fair
from games.bots.lexicon import links_of
from games.bots.meaning import affinity, lexicon_affinity, likeness, written_links
from games.rules.engine import Json
from games.words.text import fold

# What a wrong guess costs, in own cards.
COSTS = {"own": 0.0, "bystander": 0.5, "enemy": 1.5, "black": 12.0}
# A clue is meant for a card only if a player would see why: by a written link this strong…
CLEAR_LINK = 0.33
# …or, where none is written, by an affinity this high.
CLEAR_AFFINITY = 3.6
# In log-odds, how far the Black Chit must trail the weakest card that is meant.
BLACK_MARGIN = 2.5
LIKENESS_TO_LOG_ODDS = 16.0
NEIGHBOURS = 30


@dataclass(frozen=True, slots=True)
class Position:
    """A board as a clue-giver sees it."""

    words: Sequence[str]
    roles: Mapping[int, str]  # For each card that can be guessed, a key of COSTS.
    showing: Sequence[str]  # The words that a clue must keep away from.
    earlier_clues: Sequence[str]
    hurry: float = 0.0  # From 0 to 1: how little a safe, small clue is worth now.


@dataclass(frozen=True, slots=True)
class _Plan:
    clue: str
    meant: tuple[int, ...]
    is_clear: bool  # A player would see why it fits each card.
    is_safe: bool  # It is well away from every Black Chit.
    gain: float


def give_clue(position: Position, skill: Skill, rng: Random, model: Model | None) -> Json | None:
    """None only if there is no model, and the lexicon has nothing left for any of our cards."""
    own = [position.words[card] for card, role in position.roles.items() if role == "own"]
    for clues in _candidates(own, model):
        plans = sorted(
            _plans(clues, position, skill.most_cards, model),
            key=lambda plan: (plan.is_safe, plan.is_clear, plan.gain + rng.gauss(0, skill.whim)),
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
        strangers = (word for word in own if len(links_of(word)) < NEIGHBOURS // 3)
        near |= {clue for word in strangers for clue in model.nearest(fold(word), NEIGHBOURS)}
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
    words = [position.words[card] for card in cards]
    roles = np.array(list(position.roles.values()))
    is_own, is_black = roles == "own", roles == "black"
    costs = np.array([COSTS[role] for role in roles])
    costs[~is_black] *= 1 - position.hurry

    links = written_links(clues, words)
    listeners = _listeners(clues, words, model)
    fit = np.mean(listeners, axis=0)
    is_clear = links >= CLEAR_LINK
    if model:
        is_clear |= listeners[0] >= CLEAR_AFFINITY - position.hurry
    danger = fit[:, is_black].max(axis=1, initial=-np.inf)
    suggests_black = links[:, is_black].sum(axis=1) > 0

    rows = np.arange(len(clues))[:, None]
    order = np.lexsort((-fit, ~is_clear, np.broadcast_to(~is_own, fit.shape)))
    order = order[:, : min(most_cards, is_own.sum())]
    gains = np.mean([_expected_gains(each, order, is_own, costs) for each in listeners], axis=0)
    clear = is_clear[rows, order]
    weakest = np.minimum.accumulate(fit[rows, order], axis=1)
    safe = (weakest - danger[:, None] >= BLACK_MARGIN) & ~suggests_black[:, None]
    for row, last in np.argwhere(clear | (np.arange(order.shape[1]) == 0)):
        meant = tuple(cards[order[row, : last + 1]].tolist())
        yield _Plan(clues[row], meant, clear[row, last], safe[row, last], gains[row, last])


def _listeners(clues: Sequence[str], words: Sequence[str], model: Model | None) -> list[Floats]:
    """A clue should work for someone who shares our associations, and for someone who doesn't."""
    if model is None:
        return [lexicon_affinity(clues, words)]
    return [affinity(clues, words, model), LIKENESS_TO_LOG_ODDS * likeness(clues, words, model)]


def _expected_gains(
    fit: Floats, order: np.ndarray, is_own: np.ndarray, costs: np.ndarray
) -> Floats:
    """For each clue, the net cards after one guess, two, and so on, if found in that order."""
    pull = np.exp(fit)
    rows = np.arange(len(fit))
    still_guessing = np.ones(len(fit))
    gains = []
    for meant in order.T:
        total = pull.sum(axis=1)
        right = pull[:, is_own].sum(axis=1) / total
        gains.append(still_guessing * (right - pull @ costs / total))
        still_guessing = still_guessing * right
        pull[rows, meant] = 0
    return np.cumsum(gains, axis=0, dtype=np.float32).T
