"""Which sheet and column of a table hold the words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.phrases import phrase
from games.words.cells import Cell, cells_of, without_marker
from games.words.lists.columns import Column, Holds, columns_of
from games.words.lists.framing import Frame, frame_of
from games.words.lists.headings import Role, mentions_words, role_of
from games.words.lists.limits import (
    MAX_COLUMNS,
    MAX_WORDS,
    MIN_WORDS,
    ListProblem,
    excerpt,
    too_many,
)
from games.words.lists.sheets import Row, Sheet

EVERY_COLUMN = 0
_ROWS_SHOWN = 4
_FEWEST_PAIRS = 8  # Fewer lines of two words are a short list, not words and their translations.
_FEWEST_ON_A_SHEET = 5  # Fewer rows are notes about the workbook.


@dataclass(frozen=True, slots=True)
class Choice:
    """What the person has said about a table. Sheets and columns count from 1."""

    sheet: int | None = None
    column: int | None = None
    has_header: bool | None = None


@dataclass(frozen=True, slots=True)
class Table:
    """How a table was read."""

    sheets: Sequence[Sheet]
    sheet_number: int
    frame: Frame
    column: int
    is_sure: bool  # Otherwise this is only the likeliest reading.
    has_lists: bool = False

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.sheet_number - 1]

    @property
    def column_numbers(self) -> list[int]:
        return [index + 1 for index in self.sheet.columns[:MAX_COLUMNS]]

    @property
    def top(self) -> list[list[str]]:
        """The header, if any, and the first few rows, with a text for each of `column_numbers`."""
        rows = filter(None, [self.frame.header, *self.frame.body[:_ROWS_SHOWN]])
        texts = [{cell.column + 1: excerpt(cell.text) for cell in row} for row in rows]
        return [[row.get(number, "") for number in self.column_numbers] for row in texts]

    @property
    def entries(self) -> list[Row]:
        cells = [
            cell
            for row in self.frame.body
            for cell in row
            if self.column in (EVERY_COLUMN, cell.column + 1) and cell.text != "#"
        ]
        if len(cells) > MAX_WORDS:
            raise too_many()
        return [[entry] for cell in cells for entry in self._entries_in(cell)]

    def _entries_in(self, cell: Cell) -> list[Cell]:
        if self.has_lists:
            return [Cell(each.text, cell.line, cell.column, True) for each in cells_of(cell.text)]
        return [without_marker(cell)]


def table_of(sheets: Sequence[Sheet], choice: Choice) -> Table:
    number, is_only_sheet = _sheet_number(sheets, choice)
    sheet = sheets[number - 1]
    frame = frame_of(
        sheet.rows, sheet.has_header if choice.has_header is None else choice.has_header
    )
    columns = columns_of(frame.body)
    if choice.column is not None:
        _check_column(choice.column, sheet)
        column, is_sure = choice.column, True
    elif sheet.word_column is not None:
        column, is_sure = sheet.word_column + 1, is_only_sheet
    else:
        column, is_sure = _likeliest_column(sheet, frame, columns)
        is_sure = is_sure and is_only_sheet and (frame.is_sure or column == EVERY_COLUMN)
    if column == EVERY_COLUMN and not (frame.header and frame.is_sure):
        frame = Frame([], sheet.rows)
    is_lists = column - 1 in columns and columns[column - 1].holds is Holds.LISTS
    return Table(sheets, number, frame, column, is_sure, is_lists or _is_form(columns))


def _is_form(columns: Mapping[int, Column]) -> bool:
    return any(each.has_timestamps for each in columns.values())


def _sheet_number(sheets: Sequence[Sheet], choice: Choice) -> tuple[int, bool]:
    """The sheet to read, and whether it is the only one that could be meant."""
    if choice.sheet is not None:
        if not 1 <= choice.sheet <= len(sheets):
            raise ListProblem(phrase("There is no sheet %(number)s.", number=choice.sheet))
        return choice.sheet, True
    numbered = list(enumerate(sheets, start=1))
    likely = [
        (number, sheet)
        for number, sheet in numbered
        if len(sheet.rows) >= _FEWEST_ON_A_SHEET
        and any(column.could_be_cards for column in columns_of(sheet.rows).values())
    ]
    likely = [each for each in likely if role_of(each[1].name) is Role.WORDS] or likely
    number, _ = max(likely or numbered, key=lambda each: len(each[1].rows))
    return number, len(likely) <= 1


def _check_column(number: int, sheet: Sheet) -> None:
    if number != EVERY_COLUMN and number - 1 not in sheet.columns:
        raise no_such_column(number)


def no_such_column(number: int) -> ListProblem:
    return ListProblem(phrase("There is nothing in column %(number)s.", number=number))


def _likeliest_column(
    sheet: Sheet, frame: Frame, columns: Mapping[int, Column]
) -> tuple[int, bool]:
    """A column's number, and whether no other could be meant."""
    if len(columns) <= 1:
        return min(columns, default=0) + 1, True
    headings = {cell.column: cell.text for cell in frame.header}
    usable = [each for each in columns.values() if each.holds is not Holds.FIGURES]
    if headed := [each for each in usable if mentions_words(headings.get(each.index, ""))]:
        return headed[0].index + 1, len(headed) == 1
    if not (frame.header and frame.is_sure) and _is_grid_of_words(sheet, columns):
        return EVERY_COLUMN, True
    tallest = max(len(each.texts) for each in columns.values())
    full = [each for each in usable if len(each.texts) >= tallest / 4]
    full = [each for each in full if role_of(headings.get(each.index, "")) is not Role.ASIDE]
    likely = [each for each in full if each.could_be_cards]
    if len(likely) > 1 and _is_definition_in_pieces(full):
        likely = likely[:1]
    if _is_form(columns):  # The answers come after the name of whoever gave them.
        likely.reverse()
    best = next(iter(likely or full or columns.values()))
    is_alone = len(likely) == 1 or (not likely and len(full) == 1)
    return best.index + 1, is_alone


def _is_definition_in_pieces(columns: Sequence[Column]) -> bool:
    """As in `cat, a small pet, furry`, where nobody quoted the definition."""
    term, definition, *rest = columns
    return (
        term.holds is Holds.WORDS
        and definition.holds is Holds.PROSE
        and all(len(each.texts) < len(term.texts) for each in rest)
    )


def _is_grid_of_words(sheet: Sheet, columns: Mapping[int, Column]) -> bool:
    """Cards written several to the line, where no one column would make a list."""
    full = [each for each in columns.values() if len(each.texts) > 2]
    if len(sheet.rows) < _FEWEST_PAIRS and (sheet.is_typed or not full):
        return not (len(columns) == 2 and columns[max(columns)].holds is Holds.PROSE)
    if len({each.holds for each in full} - {Holds.LISTS}) > 1:
        return False
    if len(columns) == 2:
        return len(sheet.rows) < _FEWEST_PAIRS
    is_ragged = len({len(row) for row in sheet.rows[:-1]}) > 2
    return sheet.is_typed or is_ragged or len(sheet.rows) < MIN_WORDS
