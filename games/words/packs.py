"""Packs of cards, and the built-in ones in data/decks/."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

DATA = Path(__file__).parent / "data"
LANGUAGES = {"en": "English", "es": "Español", "fr": "Français", "de": "Deutsch", "hi": "हिन्दी"}


@dataclass(frozen=True, slots=True)
class Card:
    word: str
    category: str = ""  # A custom word has none.
    associations: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Pack:
    key: str  # A built-in pack's key is its language code.
    language: str  # Empty when unknown.
    cards: tuple[Card, ...]


@cache
def built_in_pack(language: str) -> Pack:
    files = sorted((DATA / "decks" / language).glob("*.txt"))
    return Pack(language, language, tuple(card for file in files for card in read_deck(file)))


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
