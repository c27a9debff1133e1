"""What kind of file a list is."""

from dataclasses import dataclass

import charset_normalizer
import regex

from games.words.cells import with_plain_line_ends
from games.words.languages import language_of
from games.words.lists.anki import anki_sheet
from games.words.lists.delimited import delimited_sheet
from games.words.lists.json_lists import json_sheets
from games.words.lists.limits import MAX_BYTES, too_large, unreadable
from games.words.lists.sheets import Sheet
from games.words.lists.workbooks import WORKBOOK_SIGNATURES, workbook_sheets

_DOCUMENT_SIGNATURES = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_QUICK_LENGTH = 16 * 1024
_CODE_FENCE = regex.compile(r"^```\w* *+$", regex.MULTILINE)


@dataclass(frozen=True, slots=True)
class Source:
    sheets: list[Sheet]  # Empty if the text has no rows and columns.
    text: str = ""
    is_unicode: bool = True


def is_slow_to_read(source: str | bytes) -> bool:
    """A workbook's size says nothing of its cost. A text's does."""
    is_workbook = isinstance(source, bytes) and source.startswith(WORKBOOK_SIGNATURES)
    return is_workbook or len(source) > _QUICK_LENGTH


def open_source(source: str | bytes, language: str) -> Source:
    head = source[: MAX_BYTES + 1]
    if len(head.encode(errors="replace") if isinstance(head, str) else head) > MAX_BYTES:
        raise too_large()
    if isinstance(source, str):
        return _text_source(source, is_unicode=True)
    if source.startswith(WORKBOOK_SIGNATURES):
        return Source(workbook_sheets(source))
    # The library scores samples by how like prose they look, which misjudges a list of words.
    # With next to no sample, what counts is whether the whole file decodes.
    code_page = language_of(language).code_page
    match = charset_normalizer.from_bytes(
        source, cp_isolation=["utf_8", "utf_16", code_page], steps=1, chunk_size=1
    ).best()
    if match is None or source.startswith(_DOCUMENT_SIGNATURES):
        raise unreadable()
    return _text_source(str(match), is_unicode=match.encoding != code_page or source.isascii())


def _text_source(text: str, *, is_unicode: bool) -> Source:
    text = _CODE_FENCE.sub("", with_plain_line_ends(text))
    sheets = json_sheets(text)
    if sheets is None:
        sheet = anki_sheet(text) or delimited_sheet(text)
        sheets = [sheet] if sheet else []
    return Source(sheets, text, is_unicode)
