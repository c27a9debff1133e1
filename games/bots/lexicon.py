"""What the bots know without a model: the deck's associations and themes, and data/."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from breame.spelling import get_british_spelling
from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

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
PLAIN_LOOSE_FIT = 0.1
PLAIN_SHARE_OF_WORDPLAY = 0.3
FAMILIAR_LINKS = 6
WELL_KNOWN_LINKS = 20

Link = tuple[str, str, float, float]


@cache
def lexicon() -> Mapping[str, Mapping[str, float]]:
    """Every word the bots know, and how strongly it brings others to mind, from 0 to 1."""
    return _joined(all_links())


@cache
def plain_lexicon() -> Mapping[str, Mapping[str, float]]:
    """The same links, weighed by what they tell of meaning. SNOWBALL tells little of SNOW's."""
    return _joined(all_links(plainly=True))


@cache
def categories() -> Mapping[str, str]:
    return {fold(card.word): card.category for card in built_in_pack("en").cards}


def links_of(word: str) -> Mapping[str, float]:
    return lexicon().get(headword(word), {})


def plain_links_of(word: str) -> Mapping[str, float]:
    return plain_lexicon().get(headword(word), {})


def is_familiar(word: str) -> bool:
    """Whether it comes up often enough for its meaning to be more than one card's trivia."""
    return len(links_of(word)) >= FAMILIAR_LINKS


@lru_cache(maxsize=16_384)
def is_name(word: str) -> bool:
    """Whether it is a proper name, or else no word that the dictionary has in lower case."""
    return not LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary("en").get(fold(word), "").islower()


def is_well_known(word: str) -> bool:
    """Whether so much is written about it that a link which is missing is probably no link."""
    return len(links_of(word)) >= WELL_KNOWN_LINKS


@lru_cache(maxsize=16_384)
def headword(word: str) -> str:
    """The spelling that the lexicon files a word under, if it has the word at all."""
    folded = fold(word)
    if folded in lexicon():
        return folded
    forms = (folded, *sorted(lemmas(folded, "en")))
    spellings = (each for form in forms for each in (form, get_british_spelling(form)))
    return next((each for each in spellings if each in lexicon()), folded)


def all_links(*, plainly: bool = False) -> Iterator[Link]:
    """Each word and association, with the strength of the link there and back."""
    for card in _cards():
        for rank, association in enumerate(card.associations):
            strength = HALF_STRENGTH_RANK / (HALF_STRENGTH_RANK + rank)
            yield fold(card.word), fold(association), strength, strength * BACKWARD
    loose = PLAIN_LOOSE_FIT if plainly else LOOSE_FIT
    for theme in english_themes():
        share = PLAIN_SHARE_OF_WORDPLAY if plainly and theme.is_wordplay else 1
        for words, strength in ((theme.fits, THEME_FIT), (theme.loose, loose)):
            for word in words:
                yield fold(word), fold(theme.clue), share * strength, share * strength


def _joined(links: Iterable[Link]) -> Mapping[str, Mapping[str, float]]:
    table: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for word, other, there, back in links:
        table[word][other] = max(there, table[word].get(other, 0))
        table[other][word] = max(back, table[other].get(word, 0))
    return dict(table)


def _cards() -> Iterator[Card]:
    yield from built_in_pack("en").cards
    for file in sorted(EVERYDAY_WORDS.glob("*.txt")):
        yield from read_deck(file)
