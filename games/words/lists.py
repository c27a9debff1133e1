"""A custom word list, read the way people type and save one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby, islice, pairwise

import charset_normalizer
import regex

from games.words.cells import Cell, cells_of
from games.words.text import fold, is_blank

MIN_WORDS = 25
MAX_WORDS = 10_000
MAX_CARD_LENGTH = 24
MAX_BYTES = 1024 * 1024

_MAX_CELLS = 4 * MAX_WORDS  # Room for a full table's other columns.
_TOO_MANY = f"A list can have at most {MAX_WORDS:,} words, and this one has more."
_NOT_TEXT = "This file is not plain text that we can read. Save it as CSV or text, in UTF-8."
# What Notepad and Excel write. Offered every code page, a short list is often misread.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252"]
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG")
_WORD_HEADINGS = {"word", "words", "word list", "wordlist", "palabras", "mots", "wörter"}
_ONLY_PUNCTUATION = regex.compile(r"[\p{P}\s=+~`>]*")
_LEADING_NUMBER = regex.compile(r"(\d{1,5})(?: |$)(.*)")

Row = list[Cell]


class ListProblem(ValueError):
    """Why a list cannot be used, in words for the person who wrote it."""


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    duplicates: tuple[str, ...]  # The repeats that were dropped, each spelling once.


def read_list(source: str | bytes, minimum: int = MIN_WORDS) -> WordList:
    """The cards in pasted text or in a file's bytes, in the order and case they were written."""
    rows = _without_numbering(_word_column(_rows(_text(source))))
    cards = [card for row in rows for card in _cards(row)]
    if len(cards) > MAX_WORDS:
        raise ListProblem(_TOO_MANY)
    words: dict[str, str] = {}
    repeats = []
    for card in cards:
        if (key := fold(card)) in words:
            repeats.append(card)
        else:
            words[key] = card
    found = WordList(tuple(words.values()), tuple(dict.fromkeys(repeats)))
    if len(words) < minimum:
        raise ListProblem(_too_few(found, minimum))
    return found


def _text(source: str | bytes) -> str:
    head = source[: MAX_BYTES + 1]
    if len(head.encode(errors="replace") if isinstance(head, str) else head) > MAX_BYTES:
        raise ListProblem("A list can be at most 1 MB, and this one is larger.")
    if isinstance(source, str):
        return source
    if source.startswith(_DOCUMENT_SIGNATURES):
        raise ListProblem(_NOT_TEXT)
    match = charset_normalizer.from_bytes(source, cp_isolation=_ENCODINGS).best()
    if match is None:
        raise ListProblem(_NOT_TEXT)
    return str(match)


def _rows(text: str) -> list[Row]:
    cells = list(islice(cells_of(text), _MAX_CELLS + 1))
    if len(cells) > _MAX_CELLS:
        raise ListProblem(_TOO_MANY)
    filled = (
        cell
        for cell in cells
        if not (_ONLY_PUNCTUATION.fullmatch(cell.text) or is_blank(cell.text))
    )
    return [list(row) for _, row in groupby(filled, key=lambda cell: cell.line)]


def _word_column(rows: list[Row]) -> list[Row]:
    """The column headed "Word", if this is a table that has one. Otherwise every cell is a card."""
    first, *body = rows or [[]]
    column = next((cell.column for cell in first if fold(cell.text) in _WORD_HEADINGS), None)
    if column is None:
        return rows
    if len(first) == 1:
        return body
    if len(body) < len(first) * 4:  # Too squat for a table: WORD is just a card on a long line.
        return rows
    return [[cell] for row in body for cell in row if cell.column == column]


def _without_numbering(rows: list[Row]) -> list[Row]:
    """Bare numbers go only if they count up the rows, so that 7 UP and 1984 stay cards."""
    starts = [match for row in rows if (match := _LEADING_NUMBER.fullmatch(row[0].text))]
    if len(starts) < max(len(rows), 2) or any(
        int(b[1]) - int(a[1]) != 1 for a, b in pairwise(starts)
    ):
        return rows
    unnumbered = [
        [replace(row[0], text=start[2]), *row[1:]] if start[2] else row[1:]
        for row, start in zip(rows, starts, strict=True)
    ]
    return [row for row in unnumbered if row] or rows


def _cards(row: Row) -> Iterator[str]:
    first, last = row[0], row[-1]
    if first is not last and ": " in first.text and not first.quoted:
        raise ListProblem(
            f"Line {first.line}: “{_excerpt(first.text)}” could be a heading or a card. "
            "Put a heading on a line of its own, or a card in quotes."
        )
    for cell in row:
        card = cell.text
        if cell is last and not cell.quoted:  # A row may end like a sentence: "…, and pear."
            card = card.removeprefix("and ") if len(row) > 1 else card
            card = card.removesuffix(".").rstrip() if card.count(".") == 1 else card
        _check(card, cell.line)
        yield card


def _check(card: str, line: int) -> None:
    if "\ufffd" in card or "??" in card.rstrip("?"):
        raise ListProblem(
            f"Line {line}: “{_excerpt(card)}” lost some letters when it was saved. "
            "Save the original as UTF-8, or paste it."
        )
    if len(card) > MAX_CARD_LENGTH:
        raise ListProblem(
            f"Line {line}: “{_excerpt(card)}” has {len(card):,} characters, and a card can have "
            f"at most {MAX_CARD_LENGTH}. If it is several cards, put commas or line breaks "
            "between them."
        )


def _too_few(found: WordList, minimum: int) -> str:
    message = (
        f"A list needs at least {minimum} different words, and this one has {len(found.words)}."
    )
    if found.duplicates:
        return f"{message} Repeats count once: {_excerpt(', '.join(found.duplicates))}."
    if sum(len(card.split()) for card in found.words) >= max(minimum, 2 * len(found.words)):
        return f"{message} Spaces do not separate cards: use commas or line breaks."
    return message


def _excerpt(text: str, length: int = 40) -> str:
    return text if len(text) <= length else f"{text[:length]}…"
