"""Packs of cards, and the built-in ones in data/decks/."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from games.phrases import phrase
from games.words.languages import KNOWN_LANGUAGES

DATA = Path(__file__).parent / "data"
# Those that have a deck, each named in itself.
LANGUAGES = {
    code: language.name
    for code, language in KNOWN_LANGUAGES.items()
    if (DATA / "decks" / code).is_dir()
}
KIDS, PICTURES, PICTURES_AND_WORDS = "kids", "pictures", "pictures-words"
ENGLISH_EXTRAS = {
    KIDS: phrase("Children's words, in English"),
    PICTURES: phrase("Pictures"),
    PICTURES_AND_WORDS: phrase("Pictures and English words"),
}
BUILT_IN_PACKS = (*LANGUAGES, *ENGLISH_EXTRAS)


@dataclass(frozen=True, slots=True)
class Card:
    word: str
    category: str = ""  # A custom word has none.
    associations: tuple[str, ...] = ()
    picture: str = ""  # Its code in OpenMoji. The word is then the picture's name.
    meaning: str = ""  # From a player's own list.
    language: str = ""  # Only where it is not its pack's.


@dataclass(frozen=True)
class Pack:
    key: str  # One of BUILT_IN_PACKS, or a name for a custom one.
    language: str  # Empty when unknown.
    cards: tuple[Card, ...]
    dealt_first: tuple[str, ...] = ()  # A player's own words, where others are mixed in.

    @cached_property
    def has_meanings(self) -> bool:
        return any(card.meaning for card in self.cards)

    @cached_property
    def by_word(self) -> Mapping[str, Card]:
        return {card.word: card for card in self.cards}

    @cached_property
    def pictured_words(self) -> tuple[str, ...]:
        return tuple(card.word for card in self.cards if card.picture)


@cache
def built_in_pack(key: str) -> Pack:
    """Takes any of BUILT_IN_PACKS."""
    return Pack(key, "en" if key in ENGLISH_EXTRAS else key, tuple(_built_in_cards(key)))


def _built_in_cards(key: str) -> Iterator[Card]:
    if key == PICTURES:
        for card in read_deck(DATA / "pictures.txt"):
            yield Card(card.word, card.category, picture=card.associations[0])
    elif key == PICTURES_AND_WORDS:
        pictures = {card.word: card for card in built_in_pack(PICTURES).cards}
        yield from pictures.values()
        yield from (card for card in built_in_pack("en").cards if card.word not in pictures)
    else:
        for file in sorted((DATA / "decks" / key).glob("*.txt")):
            yield from read_deck(file)


def read_deck(file: Path) -> Iterator[Card]:
    """Read `[Category]` headings, and under them `word` or `word: association, …` lines."""
    category = ""
    for line in data_lines(file):
        if line.startswith("["):
            category = line.strip("[]")
        else:
            word, _, associations = line.partition(":")
            yield Card(word.strip(), category, comma_separated(associations))


def data_lines(file: Path) -> Iterator[str]:
    """A data file's lines, without blanks and `#` comments."""
    lines = (line.strip() for line in file.read_text(encoding="utf-8").splitlines())
    return (line for line in lines if line and not line.startswith("#"))


def comma_separated(text: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in text.split(",") if item.strip())
