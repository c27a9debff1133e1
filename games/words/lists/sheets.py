"""Rows and columns, whatever kind of file they came from. Both count from 1."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from games.words.lists.cells import clean, is_empty
from games.words.lists.limits import MAX_CELLS, MAX_ROWS, too_many


class Separator(StrEnum):
    """What cuts a line of text into cells."""

    NONE = auto()
    ANY = auto()  # Whatever people type between cards, in any mix.
    TAB = auto()
    BAR = auto()
    SEMICOLON = auto()
    COMMA = auto()
    DASH = auto()  # Or a colon, an arrow or an equals sign, once in a line.
    HASH = auto()
    SPACES = auto()
    BRACKETS = auto()  # Around the end of a line.
    HYPHEN = auto()  # Or a slash, dots or another mark that a card may hold, once in a line.


class Row(NamedTuple):
    number: int
    cells: dict[int, str]  # By column, and only those that hold something.

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    name: str = ""
    separator: Separator | None = None  # None unless it was plain text.
    has_header: bool | None = None  # None unless the format says.
    word_column: int | None = None  # Likewise.
    headings: frozenset[int] = frozenset()  # The lines of a text that look unlike the rest.

    @cached_property
    def columns(self) -> list[int]:
        return sorted({column for row in self.rows for column in row.cells})

    @property
    def is_typed(self) -> bool:
        """Each of its cells is one entry, already without its bullet and quotes."""
        return self.separator in (Separator.NONE, Separator.ANY)


def rows_of(grid: Iterable[Sequence[str]]) -> list[Row]:
    return tidy_rows(enumerate((dict(enumerate(texts, start=1)) for texts in grid), start=1))


def tidy_rows(rows: Iterable[tuple[int, dict[int, str]]]) -> list[Row]:
    kept: list[Row] = []
    count = 0
    for number, texts in rows:
        filled = {column: text for column, text in texts.items() if text}
        if (count := count + len(filled)) > MAX_CELLS or len(kept) > MAX_ROWS:
            raise too_many()
        # Where a cell is a list of its own, its line breaks separate the entries.
        lines = {column: map(clean, text.splitlines()) for column, text in filled.items()}
        cells = {column: "\n".join(filter(None, each)) for column, each in lines.items()}
        if cells := {at: text for at, text in cells.items() if text == "#" or not is_empty(text)}:
            kept.append(Row(number, cells))
    return kept
