"""Rows and columns, whatever kind of file they came from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from games.words.cells import Cell, clean, is_empty
from games.words.lists.limits import MAX_CELLS, too_many

Row = list[Cell]  # Only the cells that hold something.


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    name: str = ""
    has_header: bool | None = None  # None unless the format says.
    word_column: int | None = None  # Likewise. From 0.
    is_delimited: bool = False  # It was text, which may yet prove to be a plain list.
    is_typed: bool = False  # Its commas have spaces after them, as no export's do.

    @cached_property
    def columns(self) -> list[int]:
        return sorted({cell.column for row in self.rows for cell in row})


def rows_of(grid: Iterable[Sequence[str]]) -> list[Row]:
    return sparse_rows(
        (line, {column: text for column, text in enumerate(texts, start=1) if text})
        for line, texts in enumerate(grid, start=1)
    )


def sparse_rows(filled: Iterable[tuple[int, dict[int, str]]]) -> list[Row]:
    rows: list[Row] = []
    room = MAX_CELLS
    for line, texts in filled:
        if (room := room - len(texts)) < 0:
            raise too_many()
        cells = (
            # Where a cell is a list of its own, its line breaks separate the entries.
            Cell("\n".join(filter(None, map(clean, text.splitlines()))), line, column - 1, True)
            for column, text in texts.items()
        )
        if row := [cell for cell in cells if cell.text == "#" or not is_empty(cell.text)]:
            rows.append(row)
    return rows
