"""The themes in data/themes/, from which Express boards are built."""

from dataclasses import dataclass
from functools import cache

from games.words.packs import DATA, comma_separated, data_lines


@dataclass(frozen=True, slots=True)
class Theme:
    clue: str
    fits: tuple[str, ...]  # Deck words that any player would link to the clue.
    loose: tuple[str, ...]  # Every other deck word that some player might.


@cache
def english_themes() -> tuple[Theme, ...]:
    files = sorted((DATA / "themes").glob("*.txt"))
    return tuple(read_theme(line) for file in files for line in data_lines(file))


def read_theme(line: str) -> Theme:
    """Read `clue: fit, fit, fit, fit | loose, loose`."""
    clue, _, words = line.partition(":")
    fits, _, loose = words.partition("|")
    return Theme(clue.strip(), comma_separated(fits), comma_separated(loose))
