"""How a clue-giver expects its clues to be heard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from games.bots.embedding import Floats, Model
from games.bots.lexicon import categories, headword, is_familiar, links_of
from games.bots.meaning import affinity, lexicon_affinity, likeness, written_links

# A clue should work for someone who shares our associations, and for someone who doesn't.
INFORMED_SHARE = 0.6
LIKENESS_TO_LOG_ODDS = 23.0
# Affinity is fitted to people's clues, and a listener follows a written link more surely.
SHARPNESS = 1.4

# A clue is meant for a card only if a player would see why: by a written link this strong…
CLEAR_LINK = 0.33
# …or by a high affinity, backed by a weaker link or by the likeness of the bare words.
AFFINITY_WITH_LINK = 4.6
AFFINITY_WITH_LIKENESS = 5.9
HURRIED_DISCOUNT = 1.0
CLEAR_LIKENESS = 0.24
CLEAR_LIKENESS_OF_STRANGER = 0.3
DESPERATE_STRETCH = 0.1
# The model reads a rare word in pieces, and so takes YODEL to be like YO-YO.
SAME_START = 2


@dataclass(frozen=True, slots=True)
class Listener:
    share: float
    log_odds: Floats  # Of guessing each card first.


@dataclass(frozen=True, slots=True)
class Reception:
    """Tables with a row a clue and a column a card."""

    links: Floats
    fit: Floats
    is_clear: NDArray[np.bool_]
    listeners: tuple[Listener, ...]


def reception(
    clues: Sequence[str], words: Sequence[str], hurry: float, model: Model | None
) -> Reception:
    links = written_links(clues, words)
    if model is None:
        fit = lexicon_affinity(clues, words)
        return Reception(links, fit, links >= CLEAR_LINK, (Listener(1.0, fit),))

    informed, cosines = affinity(clues, words, model), likeness(clues, words, model)
    plain = LIKENESS_TO_LOG_ODDS * cosines
    stretch = DESPERATE_STRETCH * max(0, hurry - 1)
    needed = np.select(
        [links >= CLEAR_LINK, links > 0, _are_alike(clues, words, cosines + stretch)],
        [-np.inf, AFFINITY_WITH_LINK, AFFINITY_WITH_LIKENESS],
        default=np.inf,
    )
    return Reception(
        links=links,
        fit=INFORMED_SHARE * informed + (1 - INFORMED_SHARE) * plain,
        is_clear=informed >= needed - HURRIED_DISCOUNT * hurry,
        listeners=(
            Listener(INFORMED_SHARE, SHARPNESS * informed),
            Listener(1 - INFORMED_SHARE, SHARPNESS * plain),
        ),
    )


def _are_alike(clues: Sequence[str], words: Sequence[str], cosines: Floats) -> NDArray[np.bool_]:
    """Close in meaning, and not merely in spelling or in kind: AMERICA is no clue for GERMANY."""
    needed = [CLEAR_LIKENESS if links_of(word) else CLEAR_LIKENESS_OF_STRANGER for word in words]
    alike: NDArray[np.bool_] = cosines >= needed
    alike &= np.array([[is_familiar(clue)] for clue in clues])
    alike &= _differ(clues, words, lambda word: word[:SAME_START])
    alike &= _differ(clues, words, lambda word: categories().get(word, word))
    return alike


def _differ(
    clues: Sequence[str], words: Sequence[str], trait: Callable[[str], str]
) -> NDArray[np.bool_]:
    of_clues, of_words = ([trait(headword(word)) for word in each] for each in (clues, words))
    return np.not_equal.outer(of_clues, of_words)
