"""What kind of file a list is."""

import charset_normalizer
import regex

from games.words.languages import language_of
from games.words.lists.anki import anki_sheets
from games.words.lists.limits import MAX_BYTES, too_large, unreadable
from games.words.lists.sheets import Sheet
from games.words.lists.structured import json_sheets, yaml_sheets
from games.words.lists.workbooks import WORKBOOK_SIGNATURES, workbook_sheets

_DOCUMENT_SIGNATURES = (b"%PDF", b"{\\rtf", b"\x89PNG", b"\xff\xd8\xff")
_QUICK_LENGTH = 4 * 1024
_LINE_END = regex.compile(r"\r\n?|[\v\f\x85\u2028\u2029]")
_NO_BREAK_SPACE = regex.compile(r"[\u00a0\u202f]")
# A byte-order mark, a terminal's colour codes, a code fence, and Excel's separator line.
_NOT_CONTENT = regex.compile(
    r'\A\ufeff++|\x1b\[[\d;]*+m|(?<=^\ufeff?)(?:```\w*+|"?sep=."?)[ ,;]*+$', regex.MULTILINE
)


def is_slow_to_read(source: str | bytes) -> bool:
    """A workbook's size says nothing of its cost. A text's does."""
    is_workbook = isinstance(source, bytes) and source.startswith(WORKBOOK_SIGNATURES)
    return is_workbook or len(source) > _QUICK_LENGTH


def open_source(source: str | bytes, language: str) -> tuple[list[Sheet] | str, bool]:
    """Its sheets, or plain text that has yet to be cut into one; and whether it was Unicode."""
    head = source[: MAX_BYTES + 1]
    if len(head.encode(errors="replace") if isinstance(head, str) else head) > MAX_BYTES:
        raise too_large()
    if isinstance(source, str):
        return _parsed(source), True
    if source.startswith(WORKBOOK_SIGNATURES):
        return workbook_sheets(source) or "", True
    # The library scores samples by how like prose they look, which misjudges a list of words.
    # With next to no sample, what counts is whether the whole file decodes.
    code_page = language_of(language).code_page
    match = charset_normalizer.from_bytes(
        source, cp_isolation=["utf_8", "utf_16", code_page], steps=1, chunk_size=1
    ).best()
    if match is None or source.startswith(_DOCUMENT_SIGNATURES):
        raise unreadable()
    return _parsed(str(match)), match.encoding != code_page or source.isascii()


def _parsed(text: str) -> list[Sheet] | str:
    text = _NOT_CONTENT.sub("", _LINE_END.sub("\n", _NO_BREAK_SPACE.sub(" ", text)))
    return json_sheets(text) or anki_sheets(text) or yaml_sheets(text) or text
