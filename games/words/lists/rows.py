"""Guessing which rows hold no cards: titles, headers, sections, comments and totals."""

from collections import Counter
from itertools import pairwise, takewhile

import regex

from games.words.lists.cells import without_marker
from games.words.lists.columns import Column, Holds, columns_of, is_figure, is_prose
from games.words.lists.headings import (
    NOT_WORDS,
    Role,
    is_heading,
    is_section,
    mentions_words,
    role_of,
)
from games.words.lists.limits import MAX_CARD_LENGTH
from games.words.lists.sheets import Row, Separator, Sheet

_COMMENT = regex.compile(r"//|#++(?![\d\s]*+$|\d|N/A|[A-Z/0]++[!?])")  # Not #1, or #REF!.
_FORM_FIELD = regex.compile(r".*[:：][\s_.…*]*+|[^:]{1,20}: ?[_.…]{3}.*")
_MAX_ROWS_ABOVE = 10


def is_note(row: Row) -> bool:
    """A comment, a line such as "Name: ____" or "Animals:", or a lone "Week 1"."""
    texts = row.cells.values()
    if _COMMENT.match(row.first, concurrent=False) or (len(texts) == 1 and is_section(row.first)):
        return True
    return all(_FORM_FIELD.fullmatch(text, concurrent=False) for text in texts)


def guess_rows(sheet: Sheet, has_header: bool | None) -> tuple[list[Row], Row | None, list[Row]]:
    """The rows of cards, the header, and the rows to ask about, which may be kept or not."""
    rows = _without_notes(sheet)
    has_columns = not sheet.is_typed and sum(len(row.cells) > 1 for row in rows) > len(rows) / 2
    may_be_grid = sheet.is_typed and rows and len(rows[0].cells) > 2
    if has_header is None and may_be_grid and rows[0].first.islower():  # "time / name / word"
        has_header = False
    doubtful: list[Row] = []
    start = None if has_header is False or sheet.has_header else _known_header(rows)
    if start is not None:
        has_header = True
    elif has_header is None:
        start = len(titles := _titles(rows, has_columns=has_columns))
        has_header, is_sure = _is_header(rows[start:])
        is_set_off = has_columns and titles and _after_gaps([titles[-1], rows[start]])
        doubtful = [] if has_header or is_set_off else titles
        doubtful += [] if is_sure else [rows[start]]
    else:  # Over columns, the person speaks of the first row below any title.
        may_have_title = has_columns and sheet.has_header is None
        start = len(_titles(rows, has_columns=True)) if may_have_title else 0
    header = rows[start] if has_header and rows else None
    body = _below(header, rows[start + 1 :]) if header else rows[start:]
    sections = _sections(body) if has_columns and sheet.word_column is None else []
    lone = (row for row in body if len(row.cells) == 1 and len(row.first) <= MAX_CARD_LENGTH)
    sections += [row for row in lone if row.number in sheet.headings]
    numbers = {row.number for row in sections}
    return [row for row in body if row.number not in numbers], header, doubtful + sections


def _without_notes(sheet: Sheet) -> list[Row]:
    is_cut = sheet.separator is Separator.DASH
    rows = [row for row in sheet.rows if not (is_note(row) or (is_cut and _is_cut_note(row)))]
    if is_cut:  # As in "Example: …" below each word.
        starts = Counter(row.first for row in rows)
        rows = [row for row in rows if starts[row.first] < 4 or role_of(row.first) not in NOT_WORDS]
    if len(rows) < 0.2 * len(sheet.rows):  # Then they are the cards, such as hashtags.
        rows = sheet.rows
    if len(sheet.columns) == 1 or sheet.is_typed:
        return rows
    return [row for row in rows if not _is_total(row, is_last=row is rows[-1])]


def _is_cut_note(row: Row) -> bool:
    """As in "Week 1: Animals" or "Name: ____ Date: ____", cut at the colon."""
    return is_section(row.first) or row.cells.get(2, "").startswith(("__", "…", "..."))


def _is_total(row: Row, *, is_last: bool) -> bool:
    label, *rest = row.cells.values()
    if not all(text[0].isdigit() for text in rest) or role_of(label) is not Role.TOTAL:
        return False
    return is_last or "total" in label.lower().removeprefix("total")


def _known_header(rows: list[Row]) -> int | None:
    """A row that names both the words and something else, or a row of headings under a title."""
    top = rows[: min(_MAX_ROWS_ABOVE, len(rows) - 2)]
    after_gaps = _after_gaps(top)
    for index, row in enumerate(top):
        roles = [role_of(text) for text in row.cells.values()]
        names_both = {Role.WORDS, Role.LANGUAGE} & set(roles) and NOT_WORDS & set(roles)
        if names_both and roles.count(None) <= len(roles) / 2:
            return index
        is_set_off = row.number in after_gaps and len(after_gaps) < 3
        if is_set_off and None not in roles and min(len(roles), len(top[index - 1].cells)) > 1:
            return index
        is_next = index == 1 and " " in top[0].first and row.first.istitle()
        may_be_title = " " in top[0].first or not top[0].first.islower()
        if roles == [Role.WORDS] and (is_next or (is_set_off and may_be_title)):
            return index
    return None


def _titles(rows: list[Row], *, has_columns: bool) -> list[Row]:
    top = rows[: min(_MAX_ROWS_ABOVE, len(rows) // 2)]
    if has_columns:
        return list(takewhile(lambda row: len(row.cells) == 1 or _is_filled_form(row), top))
    may_be_title = len(top) > 1 and len(top[0].cells) == 1 and not top[0].first.islower()
    is_set_off = may_be_title and _after_gaps(rows[:3]) == {rows[1].number}
    if is_set_off and role_of(top[0].first) is not Role.WORDS:  # "Vocabulary" is a header.
        return top[:1]
    return list(takewhile(_names_a_list, top))


def _names_a_list(row: Row) -> bool:
    """As in "Spelling words" or "Title: Animals"."""
    text = row.first
    is_name = (mentions_words(text) or text.lower().endswith(" list")) and not is_heading(text)
    return len(row.cells) == 1 and text[0].isupper() and (is_name or _is_filled_form(row))


def _after_gaps(rows: list[Row]) -> set[int]:
    return {b.number for a, b in pairwise(rows) if a.number + 1 < b.number}


def _is_filled_form(row: Row) -> bool:
    return ":" in row.first and is_heading(row.first.partition(":")[0])


def _is_header(rows: list[Row]) -> tuple[bool, bool]:
    """Whether the first row is one, and whether that is sure."""
    if len(rows) < 2:
        return False, True
    texts = rows[0].cells.values()
    columns = columns_of(rows[1:])
    under = [(text, columns[at]) for at, text in rows[0].cells.items() if at in columns]
    if any(_is_data(text, column) for text, column in under):
        return False, True
    if len(texts) == 1:
        role = role_of(rows[0].first)
        may_be = role is Role.MEANING and rows[0].first.istitle()
        return role is Role.WORDS or may_be, not may_be
    headings = sum(map(is_heading, texts))
    if len(rows) <= 4 * len(texts) and headings < max(2, len(texts) / 2):
        return False, True  # WORD is just a card on a long line.
    over_figures = any(column.holds is Holds.FIGURES for _, column in under)
    if headings > 1 or over_figures or any(map(mentions_words, texts)):
        return True, True
    in_capitals = all(text[0].isupper() for text in texts) and any(
        column.share(lambda text: text[0].islower()) >= 0.8 for _, column in under
    )
    if in_capitals and not headings and any(_is_long(text, column) for text, column in under):
        return False, False
    if headings or in_capitals:  # TIME beside ZEIT is as likely the first of the translations.
        is_sure = not all(column.could_be_cards for column in columns.values())
        return is_sure or in_capitals, is_sure
    # One word above a column of sentences may be its heading, or a short definition.
    return False, not any(
        not test(text) and column.share(test) > 0.95
        for text, column in under
        for test in (lambda text: " " in text, lambda text: text.endswith("."))
    )


def _is_long(text: str, column: Column) -> bool:
    return is_prose(text) and column.share(lambda other: len(other) <= len(text)) > 0.1


def _is_data(text: str, column: Column) -> bool:
    if column.holds is Holds.FIGURES:
        return is_figure(text)
    if column.share(is_heading) > 0.8:  # As in a column of "word 1", "word 2" and so on.
        return is_heading(text) and text[0].islower() == column.texts[0][0].islower()
    if column.holds is Holds.LABELS:
        return text in column.texts
    is_label = is_heading(text) or mentions_words(text) or text.endswith("?")
    is_sentence = is_prose(text) and (text[0].islower() or text.endswith("."))
    return column.holds is Holds.PROSE and is_sentence and not is_label


def _below(header: Row, rows: list[Row]) -> list[Row]:
    """Without a second row of the header, or the header again on a later page."""
    if rows and len(texts := rows[0].cells.values()) > 1:
        is_second = all(text[0] in "([" or (is_heading(text) and text.istitle()) for text in texts)
        rows = rows[is_second:]
    return [row for row in rows if row.cells != header.cells or len(row.cells) == 1]


def _sections(rows: list[Row]) -> list[Row]:
    """A cell alone on its row is a word with no meaning, unless its place or case sets it apart."""
    lone = [row for row in rows if len(row.cells) == 1]
    after_gaps = _after_gaps(rows)
    if len(after_gaps) > len(rows) / 2:
        after_gaps = set()
    columns = columns_of(rows) if lone else {}
    in_lower_case = {at for at, each in columns.items() if each.share(str.islower) >= 0.6}
    opens_with_one = bool(lone) and lone[0] is rows[0]
    return [
        row
        for row in lone
        if row.number in after_gaps
        or (
            without_marker(row.first)[:1].isupper()
            and (opens_with_one or in_lower_case & row.cells.keys())
        )
    ]
