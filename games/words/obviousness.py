"""How soon a person would see that a card fits a clue, judged without the bots' model."""

from collections.abc import Mapping
from functools import cache

from games.words.packs import built_in_pack
from games.words.themes import Theme


def obscurity(theme: Theme, word: str) -> float:
    """From 0, for POUCH and KANGAROO, to 2. Below 1, the card itself brings the clue to mind.

    A card lists its strongest associations first, and a theme its most obvious fits.
    """
    associations = _associations().get(word, ())
    if theme.clue in associations:
        return associations.index(theme.clue) / len(associations)
    return 1 + theme.fits.index(word) / len(theme.fits)


@cache
def _associations() -> Mapping[str, tuple[str, ...]]:
    return {card.word: card.associations for card in built_in_pack("en").cards}
