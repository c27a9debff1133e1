"""The rows around a table's data: titles, headers and totals."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.words.lists.columns import Column, Holds, columns_of, is_figure, is_prose
from games.words.lists.headings import Role, is_heading, mentions_words, role_of
from games.words.lists.sheets import Row

_MAX_ROWS_ABOVE = 8


@dataclass(frozen=True, slots=True)
class Frame:
    header: Row  # Empty if there is none.
    body: list[Row]
    is_sure: bool = True


def frame_of(rows: list[Row], has_header: bool | None) -> Frame:
    """`has_header` is what the person or the format says, if either does."""
    columns = columns_of(rows[min(_MAX_ROWS_ABOVE, len(rows) // 2) :])
    if len(columns) > 1:
        rows = [row for row in rows if not _is_total(row, is_last=row is rows[-1])]
    if has_header is False or not rows:
        return Frame([], rows)
    start = _after_titles(rows) if len(columns) > 1 else 0
    if (found := _header_index(rows, start, columns)) is not None or has_header:
        index = start if found is None else found
        header, *body = rows[index:]
        is_sure = bool(has_header) or not _could_be_a_pair_of_words(header, columns)
        has_second_row = body and _continues_header(body[0], columns)
        return Frame(header, body[1:] if has_second_row else body, is_sure)
    if start and rows[start - 1][0].line + 1 < rows[start][0].line:  # A title, set off by a gap.
        return Frame([], rows[start:], not _stands_out(rows[start], columns))
    return Frame([], rows, not (start or _stands_out(rows[0], columns)))


def _after_titles(rows: list[Row]) -> int:
    return next((index for index, row in enumerate(rows[:_MAX_ROWS_ABOVE]) if len(row) > 1), 0)


def _header_index(rows: list[Row], start: int, columns: Mapping[int, Column]) -> int | None:
    """The row with the most marks of a header. Above it may be only titles and other headers."""
    best, most = None, 0
    for index, row in enumerate(rows[: start + _MAX_ROWS_ABOVE // 2]):
        if index < start:
            continue
        # Any squatter, and WORD is just a card on a long line.
        is_tall = len(rows) - index > 4 * len(row)
        marks = _marks_of_header(row, columns, is_first=index == start)
        is_plain = marks >= 2 * len(row) or (marks > 2 and index == start)
        if marks > most and (is_plain or (is_tall and _may_be_below(rows[start:index], row))):
            best, most = index, marks
    return best


def _may_be_below(above: list[Row], row: Row) -> bool:
    """The rows above a header are its groups' names, or are set off from it by a gap."""
    if not above or above[-1][0].line + 1 < row[0].line:
        return True
    return len(row) > 1 and len(above) == 1 and sum(is_heading(cell.text) for cell in row) > 1


def _marks_of_header(row: Row, columns: Mapping[int, Column], *, is_first: bool) -> int:
    under = [(cell.text, columns[cell.column]) for cell in row if cell.column in columns]
    if any(_is_data(text, column) for text, column in under):
        return 0
    if len(row) == 1:
        return 2 * (role_of(row[0].text) is Role.WORDS and is_first)
    marks = sum(2 * (is_heading(cell.text) or mentions_words(cell.text)) for cell in row)
    marks += sum(column.holds is Holds.FIGURES for _, column in under)
    in_lower_case = [text for text, column in under if column.share(_starts_small) >= 0.8]
    if is_first and in_lower_case and all(text[0].isupper() for text, _ in under):
        marks += 1
    return marks


def _is_data(text: str, column: Column) -> bool:
    if column.holds is Holds.FIGURES:
        return is_figure(text)
    if column.share(is_heading) > 0.8:  # As in a column of "word 1", "word 2" and so on.
        return is_heading(text)
    if column.holds is Holds.LABELS:
        return column.texts.count(text) > 1
    is_label = is_heading(text) or mentions_words(text) or text.endswith("?")
    return column.holds is Holds.PROSE and is_prose(text) and _starts_small(text) and not is_label


def _could_be_a_pair_of_words(row: Row, columns: Mapping[int, Column]) -> bool:
    """TIME beside ZEIT is as likely the first of the translations as their header."""
    return (
        all(column.could_be_cards for column in columns.values())
        and sum(is_heading(cell.text) for cell in row) < 2
        and not any(mentions_words(cell.text) for cell in row)
    )


def _stands_out(row: Row, columns: Mapping[int, Column]) -> bool:
    """One word above a column of sentences may be its heading, or a short definition."""
    return any(
        " " not in cell.text and columns[cell.column].share(lambda text: " " in text) > 0.95
        for cell in row
        if cell.column in columns and len(columns) > 1
    )


def _continues_header(row: Row, columns: Mapping[int, Column]) -> bool:
    if any(_is_data(cell.text, columns[cell.column]) for cell in row if cell.column in columns):
        return False
    return len(row) > 1 and all(is_heading(cell.text) or cell.text[0] in "([" for cell in row)


def _is_total(row: Row, *, is_last: bool) -> bool:
    label, *rest = row
    if role_of(label.text) is not Role.TOTAL or not all(cell.text[0].isdigit() for cell in rest):
        return False
    return is_last or "total" in label.text.lower().removeprefix("total")


def _starts_small(text: str) -> bool:
    return text[0].islower()
