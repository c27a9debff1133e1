"""From the clues so far to the chance that each card is one of ours."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from games.bots.bot import misjudgement
from games.bots.embedding import Floats, Model
from games.bots.meaning import affinity
from games.rules.engine import Json

Chances = NDArray[np.float64]

# How much likelier a clue is to have meant a card that proved ours in its turn, or in a later one.
FOUND_AT_ONCE = 20.0
FOUND_LATER = 2.0
CARDS_BEHIND_ZERO = 2


@dataclass(frozen=True, slots=True)
class Lead:
    """A clue, as a guesser now sees it."""

    fit: Floats  # For each card, in log-odds.
    number: int
    found: dict[int, float]  # Revealed cards that it may have meant, and how likely each is.
    is_warning: bool = False
    clue: str = ""

    def meant(self, prior: Chances) -> Chances:
        """The chance that it meant each card in play, given that it meant `number` in all."""
        weights = prior / prior.max()
        weights[list(self.found)] = list(self.found.values())
        weights *= np.exp(self.fit - self.fit.max())
        return np.where(prior > 0, _among_chosen(weights, self.number), 0)


def read_leads(
    turns: Sequence[Json],
    giver: tuple[str, str],
    found: Collection[int],
    words: list[str],
    model: Model,
    blur: float,
) -> Iterator[Lead]:
    """The clues of the turns where the field `giver[0]` is `giver[1]`. It has `found` cards."""
    field, side = giver
    given = [at for at, turn in enumerate(turns) if turn[field] == side and turn["clue"]]
    if not given:
        return
    fits = affinity([turns[at]["clue"]["word"] for at in given], words, model)
    for at, fit in zip(given, fits, strict=True):
        word, number = turns[at]["clue"]["word"], turns[at]["clue"]["number"]
        since = {
            guess["card"]: FOUND_LATER if later else FOUND_AT_ONCE
            for later, turn in enumerate(turns[at:])
            for guess in turn["guesses"]
            if guess["card"] in found
        }
        count = {0: CARDS_BEHIND_ZERO, "infinite": 1}.get(number, number)
        yield Lead(
            fit + misjudgement(word, words, blur), count, since, is_warning=number == 0, clue=word
        )


def even_chances(view: Json) -> Chances:
    """In a team game, each card's chance to be the team on turn's, before any clue."""
    hidden = np.array([not card["revealed"] for card in view["cards"]])
    even: Chances = hidden * view["left"][view["team"]] / hidden.sum()
    return even


def chances(prior: Chances, ours: Sequence[Lead], theirs: Iterable[Lead] = ()) -> Chances:
    """`prior` is each card's chance before any clue, and 0 for a card that is out of play."""
    warnings = [lead for lead in ours if lead.is_warning]
    cards_left = prior.sum()
    for lead in (*warnings, *(lead for lead in theirs if not lead.is_warning)):
        prior = prior * (1 - 0.95 * lead.meant(prior))
    unmeant = np.ones_like(prior)
    for lead in ours:
        if not lead.is_warning:
            unmeant *= 1 - lead.meant(prior)
    # Each of our cards that a clue accounts for is one fewer to hit by luck.
    luck = prior * max(0.05, 1 - (1 - unmeant).sum() / cards_left)
    either: Chances = 1 - unmeant * (1 - luck)
    return either


def _among_chosen(weights: Chances, count: int) -> Chances:
    """Each item's chance to be in a set of `count`, where a set's weight is its items' product."""
    count = min(count, int(np.count_nonzero(weights)))
    # without[i, k] totals the weights of the sets of k that leave out item i.
    without = np.zeros((len(weights), count))
    without[:, 0] = 1
    for others in weights[:, None] * (1 - np.eye(len(weights))):
        without[:, 1:] += others[:, None] * without[:, :-1]
    containing = weights * without[:, -1]
    shares: Chances = count * containing / containing.sum()
    return shares
