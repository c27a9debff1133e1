"""The words that are worth weighing as clues for some cards."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import nlargest

from games.bots.embedding import Model
from games.bots.lexicon import is_familiar, is_well_known, links_of
from games.bots.meaning import bridges
from games.words.text import fold

STRONGEST_LINKS = 16
BRIDGES = 500
NEIGHBOURS = 30


def candidates(own: Sequence[str], model: Model) -> Iterator[list[str]]:
    """The likeliest words, and in case none of them may be said, those that they bring to mind."""
    cards_linked = Counter(clue for word in own for clue in links_of(word))
    near = {clue for clue, cards in cards_linked.items() if cards > 1}
    for links in map(links_of, own):
        near.update(nlargest(STRONGEST_LINKS, links, key=links.__getitem__))
    strangers = (word for word in own if not is_well_known(word))
    near |= {clue for word in strangers for clue in model.nearest(fold(word), NEIGHBOURS)}
    near |= set(filter(is_familiar, bridges(own, BRIDGES, model)))
    yield sorted(near)
    yield sorted(_linked_to(near) | cards_linked.keys())


def _linked_to(words: Iterable[str]) -> set[str]:
    return {other for word in words for other in links_of(word)}
