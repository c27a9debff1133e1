"""From pasted text or a file's bytes to cards."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from games.phrases import Phrase, phrase
from games.words.cells import clean, is_empty
from games.words.lists.limits import (
    MAX_CARD_LENGTH,
    MAX_WORDS,
    MIN_WORDS,
    ListProblem,
    excerpt,
    too_many,
)
from games.words.lists.markers import without_numbering, without_tight_bullets
from games.words.lists.sheets import Row
from games.words.lists.sources import Source, open_source
from games.words.lists.tables import EVERY_COLUMN, Choice, Table, no_such_column, table_of
from games.words.lists.typed import check_no_title, typed_rows
from games.words.spellings import Spellings

_UNSAID = Choice()


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    duplicates: tuple[str, ...]  # The repeats that were dropped, each spelling once.
    set_aside: tuple[str, ...] = ()  # Entries too long for a card.
    table: Table | None = None
    is_unicode: bool = True  # Otherwise its letters are right only if its language was.


def read_list(
    source: str | bytes, minimum: int = MIN_WORDS, *, language: str = "", choice: Choice = _UNSAID
) -> WordList:
    """The cards, in the order and case they were written. It never guesses at a table."""
    found = preview_list(source, language=language, choice=choice)
    if found.table and not found.table.is_sure:
        raise ListProblem(_which_column(found.table))
    check_enough(found, minimum)
    return found


def preview_list(source: str | bytes, *, language: str = "", choice: Choice = _UNSAID) -> WordList:
    """The likeliest reading, however few its cards, for a person to look over."""
    opened = open_source(source, language)
    table = table_of(opened.sheets, choice) if opened.sheets else None
    rows = without_tight_bullets(without_numbering(_rows(opened, table, choice)))
    found = read_cards((cell.text for row in rows for cell in row), language)
    return replace(found, table=table, is_unicode=opened.is_unicode)


def read_cards(entries: Iterable[str], language: str) -> WordList:
    """Each entry is one card, whatever it holds."""
    words, repeats, too_long = [], [], []
    seen = Spellings(language)
    for count, entry in enumerate(entries, start=1):
        if count > MAX_WORDS:
            raise too_many()
        if is_empty(card := clean(entry)):
            continue
        if len(card) > MAX_CARD_LENGTH:
            too_long.append(card)
        elif card in seen:
            repeats.append(card)
        else:
            words.append(card)
            seen.add(card)
    return WordList(tuple(words), tuple(dict.fromkeys(repeats)), tuple(dict.fromkeys(too_long)))


def check_enough(found: WordList, minimum: int) -> None:
    if len(found.words) >= minimum:
        return
    reason = phrase(
        "A list needs at least %(minimum)s different words, and this one has %(count)s.",
        minimum=minimum,
        count=len(found.words),
    )
    if cause := _why_so_few(found, minimum):
        reason = phrase("%(problem)s %(cause)s", problem=reason, cause=cause)
    raise ListProblem(reason)


def _rows(opened: Source, table: Table | None, choice: Choice) -> list[Row]:
    if table is None:
        if choice.column not in (None, EVERY_COLUMN, 1):
            raise no_such_column(choice.column or 0)
        return typed_rows(opened.text)[bool(choice.has_header) :]
    if table.column == EVERY_COLUMN and not table.frame.header and choice.column is None:
        if table.sheet.is_delimited:  # It is a list, so separators may be mixed.
            return typed_rows(opened.text)
        check_no_title(table.sheet.rows)
    return table.entries


def _which_column(table: Table) -> Phrase:
    if len(table.sheets) > 1:
        return phrase(
            "This file has several sheets. Say which sheet and column hold the words. "
            "The likeliest is column %(column)s of sheet %(sheet)s.",
            column=table.column or 1,
            sheet=table.sheet_number,
        )
    return phrase(
        "This is a table. Say which of its columns holds the words, and whether the first row "
        "is a header. The likeliest is column %(column)s.",
        column=table.column,
    )


def _why_so_few(found: WordList, minimum: int) -> Phrase | None:
    if found.table and found.table.column != EVERY_COLUMN and len(found.table.sheet.columns) > 1:
        return phrase("Only column %(column)s of the table was read.", column=found.table.column)
    if found.set_aside:
        return phrase(
            "“%(text)s” is too long. A card can have at most %(limit)s characters. If it is "
            "several cards, put commas or line breaks between them.",
            text=excerpt(found.set_aside[0]),
            limit=MAX_CARD_LENGTH,
        )
    if found.duplicates:
        return phrase("Repeats count once: %(words)s.", words=excerpt(", ".join(found.duplicates)))
    if sum(len(card.split()) for card in found.words) >= max(minimum, 2 * len(found.words)):
        return phrase("Spaces do not separate cards: use commas or line breaks.")
    return None
