"""Reading a clue as its writer meant it."""

from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from games.bots.lexicon import is_familiar, lexicon, links_of
from games.words.lemmas import lemmas
from games.words.text import fold

SHORTEST_TYPO = 5  # A shorter word is one slip away from too many others.
SHORTEST_HALF = 3


@lru_cache(maxsize=16_384)
def intended(clue: str) -> str:
    """The clue, folded. One that is no word has a slip mended, or a lost space put back."""
    word = fold(clue)
    if word in lexicon() or lemmas(word, "en"):
        return word
    letters = "".join(filter(str.isalnum, word))
    if letters in lexicon():
        return letters
    if len(word) < SHORTEST_TYPO or word != letters:
        return word
    if mended := sorted(lexicon().keys() & _one_slip_from(word)):
        return max(mended, key=lambda each: len(links_of(each)))
    cuts = range(SHORTEST_HALF, len(word) - SHORTEST_HALF + 1)
    halves = ((word[:cut], word[cut:]) for cut in cuts)
    return next((" ".join(pair) for pair in halves if all(map(is_familiar, pair))), word)


def _one_slip_from(word: str) -> Iterator[str]:
    """The first letter stays: people rarely get it wrong."""
    for at in range(1, len(word) + 1):
        start, end = word[:at], word[at:]
        yield start + end[1:]
        yield start + end[1:2] + end[:1] + end[2:]
        for letter in ascii_lowercase:
            yield start + letter + end
            yield start + letter + end[1:]
