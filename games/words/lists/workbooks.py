"""Excel and OpenDocument workbooks."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

from games.phrases import phrase
from games.words.lists.limits import (
    MAX_BYTES,
    MAX_UNPACKED_BYTES,
    ListProblem,
    too_large,
    unreadable,
)
from games.words.lists.sheets import Sheet, rows_of

_ZIP = b"PK\x03\x04"
WORKBOOK_SIGNATURES = (_ZIP, b"\xd0\xcf\x11\xe0")
_READER = Path(__file__).with_name("workbook_reader.py")
_READER_SECONDS = 20


def workbook_sheets(file: bytes) -> list[Sheet]:
    if file.startswith(_ZIP) and _unpacked_size(file) > MAX_UNPACKED_BYTES:
        raise ListProblem(
            phrase(
                "This workbook unpacks to more than 16 MB, which is too large for a list of at "
                "most 1 MB. Save the sheet of words by itself."
            )
        )
    try:
        reader = subprocess.run(  # noqa: S603 - the file goes to standard input
            [sys.executable, "-P", _READER, str(MAX_BYTES)],
            input=file,
            capture_output=True,
            timeout=_READER_SECONDS,
            check=True,
        )
    except subprocess.SubprocessError:
        raise unreadable() from None
    if (sheets := json.loads(reader.stdout)) is None:
        raise too_large()
    return [Sheet(rows_of(grid), name) for name, grid in sheets]


def _unpacked_size(file: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(file)) as archive:
            return sum(member.file_size for member in archive.infolist())
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise unreadable() from None
