"""How a clue-giver expects its clues to be heard."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from games.bots.embedding import Floats, Model
from games.bots.lexicon import categories, headword, is_familiar, is_name, is_well_known, links_of
from games.bots.meaning import affinity, likeness, written_links

# A clue should work for someone who shares our associations, and for someone who doesn't.
INFORMED_SHARE = 0.2
LIKENESS_TO_LOG_ODDS = 29.0
# Affinity is fitted to people's clues, and a listener follows a written link more surely.
SHARPNESS = 1.7

# A clue is meant for a card only if a player would see why: by a written link this strong…
CLEAR_LINK = 0.33
# …or by a high affinity, backed by a weaker link or by the likeness of the bare words.
AFFINITY_WITH_LINK = 2.6
AFFINITY_WITH_LIKENESS = 4.7
UNWRITTEN_LEAD = 2.0
HURRIED_DISCOUNT = 0.3
CLEAR_LIKENESS = 0.14
# A last clue may also count a card with that likeness and only this affinity.
LOOSE_AFFINITY = 3.0
# A card that little is written about has a borrowed gist, which flatters many a clue.
AFFINITY_OF_STRANGER = 5.6
CLEAR_LIKENESS_OF_STRANGER = 0.18
# The model reads a rare word in pieces, and so takes YODEL to be like YO-YO.
SAME_START = 2
LIVING_THINGS = (
    "Mammals",
    "Birds",
    "Bugs and reptiles",
    "Water life",
    "Plants",
    "Fruit and vegetables",
)
PLACES = ("Countries and regions", "Cities and landmarks")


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
    is_linked: NDArray[np.bool_]  # It fits the card at all, if only loosely.
    listeners: tuple[Listener, ...]  # The first shares our associations.

    def is_clear_among(self, is_rival: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """A link that nobody wrote down is seen only if no rival card comes near it."""
        informed = self.listeners[0].log_odds
        rival = informed[:, is_rival].max(axis=1, keepdims=True, initial=-np.inf)
        stands_out = informed >= rival + SHARPNESS * UNWRITTEN_LEAD
        is_clear: NDArray[np.bool_] = self.is_clear & ((self.links > 0) | stands_out)
        return is_clear


def reception(clues: Sequence[str], words: Sequence[str], hurry: float, model: Model) -> Reception:
    links = written_links(clues, words)
    informed, cosines = affinity(clues, words, model), likeness(clues, words, model)
    plain = LIKENESS_TO_LOG_ODDS * cosines
    with_likeness = np.where(_are_known(words), AFFINITY_WITH_LIKENESS, AFFINITY_OF_STRANGER)
    needed = np.select(
        [links >= CLEAR_LINK, links > 0, _are_alike(clues, words, cosines)],
        [-np.inf, AFFINITY_WITH_LINK, with_likeness],
        default=np.inf,
    )
    is_clear = informed >= needed - HURRIED_DISCOUNT * hurry
    is_near = (informed >= LOOSE_AFFINITY) & (cosines >= CLEAR_LIKENESS)
    return Reception(
        links=links,
        fit=INFORMED_SHARE * informed + (1 - INFORMED_SHARE) * plain,
        is_clear=is_clear,
        is_linked=is_clear | is_near | (links > 0),
        listeners=(
            Listener(INFORMED_SHARE, SHARPNESS * informed),
            Listener(1 - INFORMED_SHARE, SHARPNESS * plain),
        ),
    )


def _are_alike(clues: Sequence[str], words: Sequence[str], cosines: Floats) -> NDArray[np.bool_]:
    """Close in meaning, and not merely in spelling or in kind: AMERICA is no clue for GERMANY."""
    needed = np.where(_are_known(words), CLEAR_LIKENESS, CLEAR_LIKENESS_OF_STRANGER)
    alike: NDArray[np.bool_] = cosines >= needed
    alike &= np.array([not _is_particular(word) for word in words])
    alike &= np.array([[is_familiar(clue) and not _is_particular(clue)] for clue in clues])
    alike &= _differ(clues, words, lambda word: word[:SAME_START])
    alike &= _differ(clues, words, _kind)
    return alike


def _are_known(words: Sequence[str]) -> list[bool]:
    return list(map(is_well_known, words))


def _kind(word: str) -> str:
    category = categories().get(word, word)
    return "living thing" if category in LIVING_THINGS else category


def _is_particular(word: str) -> bool:
    """The model takes any two places to be alike, and would offer ALPS for RUSSIA."""
    return categories().get(headword(word)) in PLACES or (bool(links_of(word)) and is_name(word))


def _differ(
    clues: Sequence[str], words: Sequence[str], trait: Callable[[str], str]
) -> NDArray[np.bool_]:
    of_clues, of_words = ([trait(headword(word)) for word in each] for each in (clues, words))
    return np.not_equal.outer(of_clues, of_words)
