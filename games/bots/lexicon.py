"""What the bots know without a model: the deck's associations and themes, and data/."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from games.words.lemmas import lemmas
from games.words.packs import Card, built_in_pack, read_deck
from games.words.text import fold
from games.words.themes import english_themes

EVERYDAY_WORDS = Path(__file__).parent / "data"
HALF_STRENGTH_RANK = 12
# A word brings its associations to mind more surely than they bring it.
BACKWARD = 0.7
THEME_FIT = 0.8
LOOSE_FIT = 0.3
FAMILIAR_LINKS = 6


@cache
def lexicon() -> Mapping[str, Mapping[str, float]]:
    """Every word the bots know, and how strongly it brings others to mind, from 0 to 1."""
    links: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for word, other, there, back in all_links():
        links[word][other] = max(there, links[word].get(other, 0))
        links[other][word] = max(back, links[other].get(word, 0))
    return dict(links)


@cache
def categories() -> Mapping[str, str]:
    return {fold(card.word): card.category for card in built_in_pack("en").cards}


def links_of(word: str) -> Mapping[str, float]:
    return lexicon().get(headword(word), {})


def is_familiar(word: str) -> bool:
    """Whether it comes up often enough for its meaning to be more than one card's trivia."""
    return len(links_of(word)) >= FAMILIAR_LINKS


@lru_cache(maxsize=16_384)
def headword(word: str) -> str:
    """The spelling that the lexicon files a word under, if it has the word at all."""
    folded = fold(word)
    if folded in lexicon():
        return folded
    return min((lemma for lemma in lemmas(folded, "en") if lemma in lexicon()), default=folded)


def all_links() -> Iterator[tuple[str, str, float, float]]:
    """Each word and association, with the strength of the link there and back."""
    for card in _cards():
        for rank, association in enumerate(card.associations):
            strength = HALF_STRENGTH_RANK / (HALF_STRENGTH_RANK + rank)
            yield fold(card.word), fold(association), strength, strength * BACKWARD
    for theme in english_themes():
        for words, strength in ((theme.fits, THEME_FIT), (theme.loose, LOOSE_FIT)):
            for word in words:
                yield fold(word), fold(theme.clue), strength, strength


def _cards() -> Iterator[Card]:
    yield from built_in_pack("en").cards
    for file in sorted(EVERYDAY_WORDS.glob("*.txt")):
        yield from read_deck(file)
