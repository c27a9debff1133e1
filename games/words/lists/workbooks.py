"""Excel and OpenDocument workbooks."""

import io
import subprocess
import sys
import zipfile
from pathlib import Path
from typing import Any

import msgspec

from games.phrases import phrase
from games.words.lists.limits import (
    MAX_BYTES,
    MAX_UNPACKED_BYTES,
    ListProblem,
    too_large,
    unreadable,
)
from games.words.lists.sheets import Sheet, tidy_rows

_ZIP = b"PK\x03\x04"
WORKBOOK_SIGNATURES = (_ZIP, b"\xd0\xcf\x11\xe0")
_READER = Path(__file__).with_name("workbook_reader.py")
_READER_SECONDS = 10


def workbook_sheets(file: bytes) -> list[Sheet]:
    return [Sheet(tidy_rows(rows), name) for name, rows in filled_cells(file)]


def filled_cells(file: bytes) -> list[tuple[str, list[tuple[int, dict[int, str]]]]]:
    """Each sheet's name and rows. A row has its number, and its texts by column."""
    if file.startswith(_ZIP) and _unpacked_size(file) > MAX_UNPACKED_BYTES:
        raise ListProblem(
            phrase(
                "This workbook unpacks to more than 16 MB, which is too large for a list of at "
                "most 1 MB. Save the sheet of words by itself."
            )
        )
    answer = _read_apart(file)
    if answer.too_large:
        raise too_large()
    if answer.far_cell:
        reason = phrase(
            "The sheet “%(sheet)s” reaches as far as row %(row)s and column %(column)s. "
            "Delete the cells that are far from the words, or save the words as CSV.",
            **answer.far_cell,
        )
        raise ListProblem(reason)
    return answer.sheets


class _Answer(msgspec.Struct):
    sheets: list[tuple[str, list[tuple[int, dict[int, str]]]]] = []
    far_cell: dict[str, Any] | None = None
    too_large: bool = False


def _read_apart(file: bytes) -> _Answer:
    try:
        reader = subprocess.run(  # noqa: S603 - the file goes to standard input
            [sys.executable, "-P", _READER, str(MAX_BYTES)],
            input=file,
            capture_output=True,
            timeout=_READER_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError:
        raise ListProblem(
            phrase(
                "We could not open this file as a workbook. If it is one, it may have a password, "
                "or a cell very far from the words. Save it as CSV, or paste the words."
            )
        ) from None
    return msgspec.json.decode(reader.stdout, type=_Answer)


def _unpacked_size(file: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(file)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise unreadable() from None
