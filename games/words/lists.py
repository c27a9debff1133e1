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
_MAX_TITLE_ROWS = 6
_TOO_MANY = f"A list can have at most {MAX_WORDS:,} words, and this one has more."
_NOT_TEXT = "This file is not plain text that we can read. Save it as CSV or text, in UTF-8."
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]  # What Notepad and Excel write.
_DOCUMENT_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf", b"\x89PNG")
_WORD_HEADINGS = {"word", "words", "word list", "wordlist", "palabras", "mots", "wörter"}
_ONLY_PUNCTUATION = regex.compile(r"(?!\?\?)[\p{P}\s=+~`>]*")
# Saved as ANSI, a letter outside the code page becomes a question mark. Read in the wrong
# code page, it becomes a run of accents.
_GARBLED = regex.compile(r"\ufffd|^\?\?|\?\p{L}|[À-ÿ]{4}|Ã[¡-¿]")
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
    _check_no_title(rows)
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
    # The library scores samples by how like prose they look, which misjudges a list of words.
    # With next to no sample, what counts is whether the whole file decodes.
    match = charset_normalizer.from_bytes(
        source, cp_isolation=_ENCODINGS, steps=1, chunk_size=1
    ).best()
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
    for index, row in enumerate(rows[:_MAX_TITLE_ROWS]):
        heading = next((cell for cell in row if fold(cell.text) in _WORD_HEADINGS), None)
        body = rows[index + 1 :]
        if heading and body and (index == 0 or _only_gap_is_above(row, rows[index - 1], body[0])):
            if len(row) == 1:
                return body
            if len(body) >= 4 * len(row):  # Any squatter, and WORD is just a card on a long line.
                return [[cell] for cells in body for cell in cells if cell.column == heading.column]
    return rows


def _only_gap_is_above(row: Row, above: Row, below: Row) -> bool:
    """A title is set off from its table by a blank row."""
    return above[0].line + 1 < row[0].line == below[0].line - 1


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


def _check_no_title(rows: list[Row]) -> None:
    """A lone cell, set off above a grid of cards, may be the sheet's title."""
    if len(rows) < 4 or len(rows[0]) > 1:
        return
    (lone,), *grid = rows
    if _only_gap_is_above(grid[0], [lone], grid[1]) and all(len(row) > 1 for row in grid):
        raise ListProblem(
            f"Line {lone.line}: “{_excerpt(lone.text)}” could be a title or a card. "
            "Delete it, or the blank line below it."
        )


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
    if _GARBLED.search(card):
        raise ListProblem(
            f"Line {line}: “{_excerpt(card)}” looks garbled by its encoding. "
            "Save the original as UTF-8, or paste it."
        )
    if len(card) > MAX_CARD_LENGTH:
        raise ListProblem(
            f"Line {line}: “{_excerpt(card)}” is too long. A card can have at most "
            f"{MAX_CARD_LENGTH} characters. If it is several cards, put commas or line breaks "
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
