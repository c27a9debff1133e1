"""The English words that are unfit for a class, from data/unfit.txt and the plain insults."""

from functools import cache

from games.words.lemmas import lemmas
from games.words.packs import DATA, comma_separated, data_lines
from games.words.profanity.insults import insults
from games.words.text import fold


def is_unfit_for_class(word: str) -> bool:
    folded = fold(word)
    return not _unfit_words().isdisjoint({folded, *lemmas(folded, "en")})


@cache
def _unfit_words() -> frozenset[str]:
    lines = data_lines(DATA / "unfit.txt")
    return insults().union(word for line in lines for word in comma_separated(line))
