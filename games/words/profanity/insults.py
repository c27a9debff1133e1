"""Plain insults, which the filter allows, and which are no clue to give a stranger."""

from functools import cache

from games.words.lemmas import lemmas
from games.words.packs import DATA, comma_separated, data_lines
from games.words.text import fold


def is_insult(clue: str, language: str) -> bool:
    """The list is English, but holds in every language, since others' word lists borrow from it."""
    word = "".join(filter(str.isalpha, fold(clue)))  # A hyphen may part a known word.
    return not insults().isdisjoint({word, *lemmas(word, language)})


@cache
def insults() -> frozenset[str]:
    lines = data_lines(DATA / "profanity" / "insults.txt")
    return frozenset(word for line in lines for word in comma_separated(line))
