"""How well clues fit cards. Each measure is a table with a row a clue and a column a card."""

from collections.abc import Mapping, Sequence
from math import hypot

import numpy as np

from games.bots.embedding import Floats, Model, unit
from games.bots.lexicon import headword, links_of
from games.words.text import fold

# Fitted to people's clues, so that a softmax over the cards is the chance that each was meant.
GIST = 4.0
CARD_SENSE = 3.0
CLUE_SENSE = 2.0
BREADTH = 0.3
OWN_SHARE_OF_GIST = 2.0

# Without a model, links stand in for vectors.
LINK = 5.0
SHARED_LINKS = 12.0


def rank_words(clue: str, board: Sequence[str], model: Model) -> list[str]:
    """The board, from the card that the clue most likely means to the least."""
    if not board:
        return []
    return [board[card] for card in np.argsort(-affinity([clue], board, model)[0], kind="stable")]


def affinity(clues: Sequence[str], cards: Sequence[str], model: Model) -> Floats:
    """In log-odds, from the words' vectors and those of their associations.

    The gist compares all that the two words bring to mind. It blurs a word with several senses, so
    each word is also compared with the one association of the other that suits it best.
    """
    of_clues, of_cards = _Senses(clues, model), _Senses(cards, model)
    fit: Floats = (
        GIST * of_clues.gists @ of_cards.gists.T
        + CARD_SENSE * of_cards.closest_to(of_clues.vectors).T
        + CLUE_SENSE * of_clues.closest_to(of_cards.vectors)
        - BREADTH * of_cards.breadth  # A card with many links comes near any clue by luck.
    )
    return fit


def likeness(clues: Sequence[str], cards: Sequence[str], model: Model) -> Floats:
    """Cosines between the bare words: what a listener who lacks our associations has to go on."""
    return model.vectors(list(map(fold, clues))) @ model.vectors(list(map(fold, cards))).T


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


class _Senses:
    """Some words, each followed by its associations, as the rows of one table."""

    def __init__(self, words: Sequence[str], model: Model) -> None:
        groups = [[(fold(word), 1.0), *links_of(word).items()] for word in words]
        sizes = np.array([len(group) for group in groups])
        self._starts = sizes.cumsum() - sizes
        self._rows = model.vectors([sense for group in groups for sense, _ in group])
        strengths = np.array([strength for group in groups for _, strength in group], np.float32)
        self._weights = (1 + strengths) / 2
        strengths[self._starts] = OWN_SHARE_OF_GIST
        spans = map(slice, self._starts, self._starts + sizes)

        self.vectors: Floats = self._rows[self._starts]
        self.gists = unit(np.array([strengths[span] @ self._rows[span] for span in spans]))
        self.breadth: Floats = np.log(sizes, dtype=np.float32)

    def closest_to(self, others: Floats) -> Floats:
        cosines = self._weights[:, None] * (self._rows @ others.T)
        return np.maximum.reduceat(cosines, self._starts)
