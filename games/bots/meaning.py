"""How well clues fit cards. Each measure is a table with a row a clue and a column a card."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from math import ceil

import numpy as np
from numpy.typing import NDArray

from games.bots.embedding import Floats, Model, unit
from games.bots.lexicon import headword, is_familiar, links_of, plain_links_of
from games.bots.typos import intended
from games.words.text import fold

# Fitted to people's clues: a softmax over the cards is about the chance that each was meant.
GIST = 3.9
CARD_SENSE = 5.7
CLUE_SENSE = 4.4
LIKENESS = 4.0
BREADTH = 0.9
FAVOUR_BEST_SENSE = 14.0
# Those clues hold few phrases, so this is only as much as they bear without loss.
WORDPLAY = 2.0
# A word that the lexicon lacks borrows most of its gist from the closest words that it has.
LENDERS = 10
FAVOUR_CLOSEST = 5.0
BORROWED_SHARE = 3.0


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
    clues = list(map(intended, clues))
    of_clues, of_cards = _Senses(clues, model), _Senses(list(map(fold, cards)), model)
    wordplay = written_links(clues, cards) - plain_links(clues, cards)
    fit: Floats = (
        GIST * of_clues.gists @ of_cards.gists.T
        + CARD_SENSE * of_cards.best_senses_for(of_clues.gists).T
        + CLUE_SENSE * of_clues.best_senses_for(of_cards.gists)
        + LIKENESS * likeness(clues, cards, model)
        + WORDPLAY * wordplay
        - BREADTH * of_cards.breadth  # A card with many links comes near any clue by luck.
    )
    return fit


def likeness(clues: Sequence[str], cards: Sequence[str], model: Model) -> Floats:
    """Cosines between the bare words: what a listener who lacks our associations has to go on."""
    return model.vectors(list(map(fold, clues))) @ model.vectors(list(map(fold, cards))).T


def bridges(cards: Sequence[str], count: int, model: Model) -> list[str]:
    """About `count` of the lexicon's words: the nearest to each pair of cards, and to them all."""
    folded = list(map(fold, cards))
    blends = model.vectors(folded) + np.array([_gist(card, model) for card in folded])
    cosines = model.cosines(blends).T.copy()
    nearness = [*(np.minimum(*pair) for pair in combinations(cosines, 2)), cosines.min(axis=0)]
    each = ceil(count / len(nearness))
    rows = {row for near in nearness for row in np.argpartition(-near, each)[:each]}
    return [model.vocabulary[row] for row in sorted(rows)]


def written_links(clues: Sequence[str], cards: Sequence[str]) -> Floats:
    """How strongly each card brings each clue to mind, by the lexicon."""
    return _link_table(clues, list(map(links_of, cards)))


def plain_links(clues: Sequence[str], cards: Sequence[str]) -> Floats:
    """Like `written_links`, with little weight on wordplay."""
    return _link_table(clues, list(map(plain_links_of, cards)))


def _link_table(clues: Sequence[str], of_cards: Sequence[Mapping[str, float]]) -> Floats:
    table = [[links.get(clue, 0) for links in of_cards] for clue in map(headword, clues)]
    return np.array(table, dtype=np.float32)


@lru_cache(maxsize=16_384)
def _gist(word: str, model: Model) -> Floats:
    """One vector for all that a word brings to mind."""
    row = model.rows.get(headword(word))
    if row is not None and is_familiar(word):
        gist: Floats = model.gists[row]
        return gist
    lenders = model.nearest(word, LENDERS)
    shares = np.exp(FAVOUR_CLOSEST * np.array(list(lenders.values()), dtype=np.float32))
    borrowed = unit(shares @ model.gists[[model.rows[lender] for lender in lenders]])
    if row is not None:
        return unit(model.gists[row] + borrowed)
    return unit(model.vectors([word])[0] + BORROWED_SHARE * borrowed)


@lru_cache(maxsize=16_384)
def _associations(word: str, model: Model) -> tuple[NDArray[np.intp], Floats]:
    """Their rows in the model, and their strengths."""
    links = plain_links_of(word)
    rows = np.array([model.rows[other] for other in links], dtype=np.intp)
    return rows, np.array(list(links.values()), dtype=np.float32)


class _Senses:
    """Some folded words, and the associations of them all in one list."""

    def __init__(self, words: Sequence[str], model: Model) -> None:
        rows, strengths = zip(*(_associations(word, model) for word in words), strict=True)
        self._model = model
        self._owners = np.repeat(np.arange(len(words)), list(map(len, rows)))
        self._rows, self._places = np.unique(np.concatenate(rows), return_inverse=True)
        self._weights = (1 + np.concatenate(strengths)[:, None]) / 2

        self.gists = np.array([_gist(word, model) for word in words])
        self.breadth: Floats = np.log1p([each.sum() for each in strengths])

    def best_senses_for(self, gists: Floats) -> Floats:
        """A soft maximum, so that several associations that suit count for more than one."""
        cosines = (self._model.gists[self._rows] @ gists.T)[self._places]
        pulls = np.exp(FAVOUR_BEST_SENSE * self._weights * cosines)
        pooled: Floats = np.exp(FAVOUR_BEST_SENSE * self.gists @ gists.T)
        linked, starts = np.unique(self._owners, return_index=True)
        pooled[linked] += np.add.reduceat(pulls, starts)
        pooled = np.log(pooled, dtype=np.float32)
        return pooled / FAVOUR_BEST_SENSE
