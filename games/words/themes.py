"""The themes in data/themes/, from which Express boards are built."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from pathlib import Path

from games.words.packs import DATA, comma_separated, data_lines


class Kind(StrEnum):
    """How a theme's cards fit its clue."""

    PLAIN = "plain"  # ORCHESTRA: violin, drum.
    SENSE = "sense"  # SPY: mole, bug, each by a meaning that is not its first.
    CARD_FIRST = "card-first"  # BALL: snow, eye.
    CLUE_FIRST = "clue-first"  # RAIN: bow, coat.
    HAVE = "have"  # SPINES: book, cactus.
    CAN_BE = "can-be"  # CRACKED: code, egg.


@dataclass(frozen=True, slots=True)
class Theme:
    clue: str
    fits: tuple[str, ...]  # Deck words that any player would link to the clue.
    loose: tuple[str, ...]  # Every other deck word that some player might.
    kind: Kind = Kind.PLAIN
    glosses: Mapping[str, str] = field(default_factory=dict, hash=False)  # Why a word fits.

    @property
    def is_wordplay(self) -> bool:
        return self.kind != Kind.PLAIN


@cache
def english_themes() -> tuple[Theme, ...]:
    files = sorted((DATA / "themes").glob("*.txt"))
    return tuple(theme for file in files for theme in read_themes(file))


@cache
def themes_by_clue() -> Mapping[str, Theme]:
    return {theme.clue: theme for theme in english_themes()}


def read_themes(file: Path) -> Iterator[Theme]:
    """Read `[kind]` headings and the themes under them. Those before any heading are plain."""
    kind = Kind.PLAIN
    for line in data_lines(file):
        if line.startswith("["):
            kind = Kind(line.strip("[]"))
        else:
            yield read_theme(line, kind)


def read_theme(line: str, kind: Kind = Kind.PLAIN) -> Theme:
    """Read `clue: fit (gloss), fit, fit, fit | loose, loose`."""
    clue, _, words = line.partition(":")
    fits, _, loose = words.partition("|")
    parts = [fit.removesuffix(")").partition(" (") for fit in comma_separated(fits)]
    return Theme(
        clue.strip(),
        tuple(word for word, _, _ in parts),
        comma_separated(loose),
        kind,
        {word: gloss for word, _, gloss in parts if gloss},
    )
