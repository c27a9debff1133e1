"""A list with no columns: entries with any mix of separators between them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice

from games.phrases import phrase
from games.words.cells import Cell, cells_of, is_empty
from games.words.lists.headings import Role, role_of
from games.words.lists.limits import MAX_WORDS, ListProblem, excerpt, too_many
from games.words.lists.sheets import Row

_MAX_CELLS = 2 * MAX_WORDS  # Room for numbering.
_MAX_TITLE_ROWS = 6


def typed_rows(text: str) -> list[Row]:
    cells = list(islice(cells_of(text), _MAX_CELLS + 1))
    if len(cells) > _MAX_CELLS:
        raise too_many()
    filled = (cell for cell in cells if not is_empty(cell.text))
    rows = _below_heading([list(row) for _, row in groupby(filled, key=lambda cell: cell.line)])
    check_no_title(rows)
    return [list(_entries(row)) for row in rows]


def check_no_title(rows: list[Row]) -> None:
    """A lone cell, set off above a grid of cards, may be the sheet's title."""
    if len(rows) < 4 or len(rows[0]) > 1:
        return
    (lone,), *grid = rows
    if _only_gap_is_above(grid[0], [lone], grid[1]) and all(len(row) > 1 for row in grid):
        raise ListProblem(
            phrase(
                "Line %(line)s: “%(text)s” could be a title or a card. "
                "Delete it, or the blank line below it.",
                line=lone.line,
                text=excerpt(lone.text),
            )
        )


def _below_heading(rows: list[Row]) -> list[Row]:
    for index, row in enumerate(rows[: min(_MAX_TITLE_ROWS, len(rows) - 1)]):
        is_heading = len(row) == 1 and role_of(row[0].text) is Role.WORDS
        if is_heading and (not index or _only_gap_is_above(row, rows[index - 1], rows[index + 1])):
            return rows[index + 1 :]
    return rows


def _only_gap_is_above(row: Row, above: Row, below: Row) -> bool:
    """A title is set off from its table by a blank row."""
    return above[0].line + 1 < row[0].line == below[0].line - 1


def _entries(row: Row) -> Iterator[Cell]:
    *earlier, last = row
    if earlier and ": " in row[0].text and not row[0].quoted:
        raise ListProblem(
            phrase(
                "Line %(line)s: “%(text)s” could be a heading or a card. "
                "Put a heading on a line of its own, or a card in quotes.",
                line=last.line,
                text=excerpt(row[0].text),
            )
        )
    yield from earlier
    text = last.text
    if not last.quoted:  # A row may end like a sentence: "…, and pear."
        text = text.removeprefix("and ") if earlier else text
        text = text.removesuffix(".").rstrip() if text.count(".") == 1 else text
    yield replace(last, text=text)
