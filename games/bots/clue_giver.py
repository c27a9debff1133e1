"""Choosing a clue: the one that leaves the best chance of finding every card in time."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from games.bots.bot import Skill
from games.bots.candidates import candidates
from games.bots.embedding import Floats, Model
from games.bots.fair_play import is_fair
from games.bots.listening import Reception, reception
from games.bots.planning import Masks, Odds, Outlook, Prospects, chances_to_win
from games.bots.remarks import Decision, why_clue
from games.rules.engine import Json

# In log-odds, how far a Black Chit must trail the weakest card that is meant. Hurry cuts it.
BLACK_MARGIN = 1.5
# Tie-breaks, in cards: of two sure clues, the closer and more strongly written one reads better.
WRITTEN_BONUS = 0.05
FIT_BONUS = 0.01
# Of two orders for the same clues, the larger first leaves more time to mend a miss.
EARLY_BONUS = 0.15
CARD = 0.12  # Roughly what one card adds to the logarithm of the chance to win.
# The hurry when no other clue will follow, so that a loose link beats leaving a card out.
LAST_CLUE = 2.5
NO_CHANCE = 1e-30


@dataclass(frozen=True, slots=True)
class Position:
    """A board as a clue-giver sees it."""

    words: Sequence[str]
    roles: Mapping[int, str]  # For each card that can be guessed: own, bystander, enemy or black.
    showing: Sequence[str]  # The words that a clue must keep away from.
    earlier_clues: Sequence[str]
    hurry: float = 0.0  # From 0 to LAST_CLUE: how little a safe, small clue is worth now.
    outlook: Outlook = field(default_factory=Outlook)

    @property
    def own(self) -> list[int]:
        return [card for card, role in self.roles.items() if role == "own"]

    @property
    def cards_to_win(self) -> int:
        """How many cards one clue must be meant for, with the partner finding the rest."""
        return round(sum(1 - self.outlook.unaided.get(card, 0) for card in self.own))


@dataclass(frozen=True, slots=True)
class _Options:
    """Each clue with each number, meant for the own cards that it fits best. A row an option."""

    clues: list[str]
    meant: Masks
    is_clear: NDArray[np.bool_]  # A player would see why it fits each card.
    is_safe: NDArray[np.bool_]  # It is well away from every Black Chit.
    may_win: NDArray[np.bool_]  # It is the last clue, and linked to every card that is needed.
    polish: Floats
    prospects: Prospects


def give_clue(position: Position, skill: Skill, rng: Random, model: Model) -> Json | None:
    """None only if every word that our cards bring to mind is barred."""
    own = position.own
    may_say = cache(lambda clue: is_fair(clue, position.showing, position.earlier_clues))
    for clues in candidates([position.words[card] for card in own], model):
        options = _options(clues, position, min(skill.most_cards, len(own)), model)
        later = options.prospects.only(_best_for_each_set(options, may_say))
        chances = chances_to_win(options.prospects, later, own, position.outlook)
        whims = [rng.uniform(0, skill.whim) for _ in chances]
        appeal = np.log(chances + NO_CHANCE) / CARD + options.polish + whims
        ranks = (appeal, options.is_clear | options.may_win, options.is_safe | options.may_win)
        for row in np.lexsort(ranks)[::-1]:
            if may_say(clue := options.clues[row]):
                meant = sorted(card for at, card in enumerate(own) if options.meant[row] >> at & 1)
                cards = [position.words[card] for card in meant]
                why = why_clue(
                    clue, cards, is_clear=options.is_clear[row], is_safe=options.is_safe[row]
                )
                return Decision(
                    {"type": "clue", "word": clue, "number": len(meant), "meant": meant}, why=why
                )
    return None


def _best_for_each_set(options: _Options, may_say: Callable[[str], bool]) -> list[int]:
    """The rows to count on in later turns: the surest sound clue for each set of cards."""
    best: dict[int, int] = {}
    surest_first = np.argsort(-options.prospects.odds[:, -1], kind="stable")
    for row in surest_first[(options.is_clear & options.is_safe)[surest_first]]:
        if options.meant[row] not in best and may_say(options.clues[row]):
            best[options.meant[row]] = row
    return list(best.values())


def _options(clues: Sequence[str], position: Position, most_cards: int, model: Model) -> _Options:
    roles = np.array(list(position.roles.values()))
    words = [position.words[card] for card in position.roles]
    heard = reception(clues, words, position.hurry, model)

    is_own = roles == "own"
    is_other = np.broadcast_to(~is_own, heard.fit.shape)
    is_clear = heard.is_clear_among(~is_own)
    order = np.lexsort((-heard.fit, ~heard.is_linked, ~is_clear, is_other))[:, :most_cards]

    def weakest(table: Floats) -> Floats:
        return np.minimum.accumulate(np.take_along_axis(table, order, axis=1), axis=1)

    clear = np.take_along_axis(is_clear, order, axis=1)
    danger = np.where(heard.links > 0, np.inf, heard.fit)[:, roles == "black"]
    margins = weakest(heard.fit) - danger.max(axis=1, keepdims=True, initial=-np.inf)
    polish = WRITTEN_BONUS * weakest(heard.links) + FIT_BONUS * weakest(heard.fit)
    polish += EARLY_BONUS * clear.cumsum(axis=1)

    numbers = 1 + np.arange(most_cards)
    is_enough = (position.hurry >= LAST_CLUE) & (numbers >= position.cards_to_win)
    may_win = np.take_along_axis(heard.is_linked, order, axis=1) & is_enough
    # An unclear clue stays on the list as a last resort: for one card, or for the game.
    is_listed = clear | may_win | (numbers == 1)
    rows, last = np.nonzero(is_listed)
    is_meant = np.arange(most_cards) <= last[:, None]
    bits = is_meant << (is_own.cumsum() - 1)[order[rows]]
    found = np.pad(bits.cumsum(axis=1), ((0, 0), (1, 0)))
    survival = np.select(
        [roles == "black", roles == "enemy"], [0, 1 - position.outlook.enemy_cost], 1
    )
    return _Options(
        clues=[clues[row] for row in rows.tolist()],
        meant=found[:, -1],
        is_clear=clear[rows, last],
        is_safe=margins[rows, last] >= BLACK_MARGIN - min(1, position.hurry),
        may_win=may_win[rows, last],
        polish=polish[rows, last],
        prospects=Prospects(found, _odds(heard, rows, order[rows], is_meant, survival)),
    )


def _odds(
    heard: Reception,
    clues: NDArray[np.intp],
    order: NDArray[np.intp],
    is_meant: NDArray[np.bool_],
    survival: Odds,
) -> Odds:
    """For each option, the chance of a miss at each guess with the game alive, and last of none."""
    options = np.arange(len(order))[:, None]
    odds = np.zeros((len(order), order.shape[1] + 1))
    for listener in heard.listeners:
        pull = np.exp(listener.log_odds[clues], dtype=np.float64)
        of_meant = pull[options, order] * is_meant
        pull[options, order] *= ~is_meant
        astray, astray_but_alive = pull.sum(axis=1), pull @ survival
        still_guessing = np.full(len(order), listener.share)
        for guess in range(order.shape[1]):
            total = of_meant[:, guess:].sum(axis=1) + astray
            reached = np.divide(still_guessing, total, out=0 * total, where=is_meant[:, guess])
            odds[:, guess] += reached * astray_but_alive
            still_guessing -= reached * astray
        odds[:, -1] += still_guessing
    return odds.clip(0)
