"""How well clues fit cards. Each measure is a table with a row a clue and a column a card."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import hypot

import numpy as np

from games.bots.embedding import Floats, Model, unit
from games.bots.lexicon import headword, links_of
from games.words.text import fold

# Fitted to people's clues, so that a softmax over the cards is the chance that each was meant.
GIST = 4.6
CARD_SENSE = 6.1
CLUE_SENSE = 3.2
BREADTH = 0.5
FAVOUR_BEST_SENSE = 14.0
OWN_SHARE_OF_GIST = 2.0
# A word that the lexicon lacks borrows most of its gist from the closest words that it has.
LENDERS = 10
FAVOUR_CLOSEST = 5.0
BORROWED_SHARE = 3.0

# Without a model, links stand in for vectors.
LINK = 4.5
SHARED_LINKS = 15.0


def rank_words(clue: str, board: Sequence[str], model: Model) -> list[str]:
    """The board, from the card that the clue most likely means to the least."""
    if not board:
        return []
    return [board[card] for card in np.argsort(-affinity([clue], board, model)[0], kind="stable")]


def affinity(clues: Sequence[str], cards: Sequence[str], model: Model) -> Floats:
    """In log-odds, from the words' vectors and those of their associations.

    The gist compares all that the two words bring to mind. It blurs a word with several senses, so
    each word is also compared with those associations of the other that suit it best.
    """
    of_clues, of_cards = _Senses(clues, model), _Senses(cards, model)
    fit: Floats = (
        GIST * of_clues.gists @ of_cards.gists.T
        + CARD_SENSE * of_cards.best_senses_for(of_clues.gists).T
        + CLUE_SENSE * of_clues.closest_to(of_cards.vectors)
        - BREADTH * of_cards.breadth  # A card with many links comes near any clue by luck.
    )
    return fit


def likeness(clues: Sequence[str], cards: Sequence[str], model: Model) -> Floats:
    """Cosines between the bare words: what a listener who lacks our associations has to go on."""
    return model.vectors(list(map(fold, clues))) @ model.vectors(list(map(fold, cards))).T


def bridges(cards: Sequence[str], count: int, model: Model) -> list[str]:
    """The lexicon's words that come nearest to two of the cards at once."""
    cosines = model.cosines(np.array([_gist(fold(card), model) for card in cards]))
    second_best = np.sort(cosines, axis=1)[:, -2:].min(axis=1)
    return [model.vocabulary[row] for row in np.argpartition(-second_best, count)[:count]]


def written_links(clues: Sequence[str], cards: Sequence[str]) -> Floats:
    """How strongly each card brings each clue to mind, by the lexicon."""
    of_cards = [links_of(card) for card in cards]
    table = [[links.get(clue, 0) for links in of_cards] for clue in map(headword, clues)]
    return np.array(table, dtype=np.float32)


def lexicon_affinity(clues: Sequence[str], cards: Sequence[str]) -> Floats:
    """Like `affinity`, from the lexicon alone."""
    of_cards = [_scaled_links(card) for card in cards]
    shared = [
        [sum(clue[word] * card[word] for word in clue.keys() & card.keys()) for card in of_cards]
        for clue in map(_scaled_links, clues)
    ]
    return LINK * written_links(clues, cards) + SHARED_LINKS * np.array(shared, dtype=np.float32)


def _scaled_links(word: str) -> Mapping[str, float]:
    links = links_of(word)
    length = hypot(*links.values())
    return {other: strength / length for other, strength in links.items()}


@lru_cache(maxsize=16_384)
def _gist(word: str, model: Model) -> Floats:
    """One vector for all that a word brings to mind."""
    if links := links_of(word):
        strengths = np.array([OWN_SHARE_OF_GIST, *links.values()], dtype=np.float32)
        return unit(strengths @ model.vectors([word, *links]))
    lenders = model.nearest(word, LENDERS)
    shares = np.exp(FAVOUR_CLOSEST * np.array(list(lenders.values()), dtype=np.float32))
    borrowed = unit(shares @ np.array([_gist(lender, model) for lender in lenders]))
    return unit(model.vectors([word])[0] + BORROWED_SHARE * borrowed)


class _Senses:
    """Some words, each followed by its associations, as the rows of one table."""

    def __init__(self, words: Sequence[str], model: Model) -> None:
        folded = list(map(fold, words))
        groups = [[(word, 1.0), *links_of(word).items()] for word in folded]
        sizes = np.array([len(group) for group in groups])
        self._model = model
        self._starts = sizes.cumsum() - sizes
        self._senses = [sense for group in groups for sense, _ in group]
        strengths = np.array([strength for group in groups for _, strength in group], np.float32)
        self._weights = (1 + strengths[:, None]) / 2

        self.vectors = model.vectors(folded)
        self.gists = np.array([_gist(word, model) for word in folded])
        self.breadth: Floats = np.log(sizes, dtype=np.float32)

    def closest_to(self, vectors: Floats) -> Floats:
        cosines = self._weights * (self._model.vectors(self._senses) @ vectors.T)
        return np.maximum.reduceat(cosines, self._starts)

    def best_senses_for(self, gists: Floats) -> Floats:
        """A soft maximum, so that several associations that suit count for more than one."""
        of_senses = np.array([_gist(sense, self._model) for sense in self._senses])
        pull = np.exp(FAVOUR_BEST_SENSE * self._weights * (of_senses @ gists.T))
        pooled: Floats = np.log(np.add.reduceat(pull, self._starts), dtype=np.float32)
        return pooled / FAVOUR_BEST_SENSE
