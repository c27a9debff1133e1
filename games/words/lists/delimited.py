"""Tables in text: CSV, tab-separated, Markdown, and lines of `term - definition`."""

import csv
import io
from collections.abc import Iterator

import regex

from games.words.lists.headings import is_heading
from games.words.lists.limits import MAX_COLUMNS, MAX_WORDS, too_many
from games.words.lists.sheets import Row, Sheet, rows_of

_NOT_ROWS = regex.compile(r'^(?:"?sep=."?|"?#+ .*)$', regex.MULTILINE)
_OUTER_BARS = regex.compile(r"^ *+\|(.*)\| *+$", regex.MULTILINE)
_BEFORE_DEFINITION = regex.compile(r"(?<=\S) (?:[-–—=]|->|→) |(?<=\S): ")
_SAMPLE = 60


def delimited_sheet(text: str) -> Sheet | None:
    """The text as a table, if a separator runs down it. The rarer in prose are tried first."""
    text = _OUTER_BARS.sub(r"\1", _NOT_ROWS.sub("", text))
    for separator in ("\t", "|", ";", " - ", ","):
        grid = _defined_terms(text) if separator == " - " else separated(text, separator)
        if len(grid) > 2 * MAX_WORDS:
            raise too_many()
        if _has_columns(rows_of(grid[:_SAMPLE])):
            is_typed = separator == "," and text.count(", ") > text.count(",") / 2
            return Sheet(rows_of(grid), is_delimited=True, is_typed=is_typed)
    return None


def separated(text: str, separator: str) -> list[list[str]]:
    try:
        return list(_records(text, separator))
    except csv.Error:  # Quizlet, for one, writes quotation marks as they were typed.
        return [line.split(separator) for line in text.split("\n") if line]


def _records(text: str, separator: str) -> Iterator[list[str]]:
    lines = (line.rstrip(" \n") + "\n" for line in io.StringIO(text))
    was_blank = False
    for record in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True):
        if record or not was_blank:
            yield record
        was_blank = not record


def _defined_terms(text: str) -> list[list[str]]:
    lines = [line for line in text.split("\n") if line.strip()]
    if len(lines) < 4:
        return []
    # A line that has a comma before its dash belongs to some other kind of table or list.
    pairs = (
        _BEFORE_DEFINITION.split(line, maxsplit=1, concurrent=False)
        for line in lines[: 2 * MAX_WORDS + 1]
    )
    return [pair[:1] if "," in pair[0] else pair for pair in pairs]


def _has_columns(rows: list[Row]) -> bool:
    if len(rows) < 2 or any(row[-1].column >= MAX_COLUMNS for row in rows):
        return False
    wide = [row for row in rows if len(row) > 1]
    if len(wide) >= max(2, 0.6 * len(rows)):
        return True
    # Under a header, the other columns may be all but empty.
    return any(len(row) > 1 and all(is_heading(cell.text) for cell in row) for row in rows[:6])
