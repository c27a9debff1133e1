"""Guessing which columns hold the words and their meanings, from their headings and first rows."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

import regex

from games.words.lists.cells import without_marker
from games.words.lists.headings import NOT_WORDS, Role, mentions_words, role_of
from games.words.lists.layout import NO_COLUMN
from games.words.lists.limits import MAX_CARD_LENGTH, MAX_COLUMNS, MIN_WORDS
from games.words.lists.sheets import Row, Sheet

_FEWEST_PAIRS = 8  # Fewer lines of two words are a short list, not words and their translations.
_SAMPLE = 200
_BETWEEN_ENTRIES = regex.compile(r"[;\n、，،]|,(?!\d{3})")
_DATE_OR_NUMBER = regex.compile(r"[\P{L}\d]*+(?:(?:[AP]M|GMT|UTC|[TZ])\P{L}*+)*+", regex.IGNORECASE)
_LABEL = regex.compile(r"\(?\w[.)]|\p{So}")
_ADDRESS = regex.compile(r"\S@\S|://")
_TIMESTAMP = regex.compile(r"\d[ T]\d\d?:\d\d")


class Holds(Enum):
    WORDS = auto()
    LISTS = auto()  # Several words to a cell, as in the answers to a form.
    PROSE = auto()
    LABELS = auto()  # A few values, over and over.
    FIGURES = auto()  # Numbers, dates, addresses and list markers.


@dataclass(frozen=True)
class Column:
    number: int
    heading: str
    texts: list[str]

    def share(self, test: Callable[[str], object]) -> float:
        return sum(bool(test(text)) for text in self.texts) / len(self.texts)

    @cached_property
    def holds(self) -> Holds:
        texts = self.texts
        if self.share(is_figure) >= 0.8:
            return Holds.FIGURES
        if len(texts) >= 6 and len(set(texts)) <= len(texts) / 2:
            return Holds.LABELS
        pieces = [[each.strip() for each in _BETWEEN_ENTRIES.split(text)] for text in texts]
        lists = [each for each in pieces if len(each) > max(1, 2 * sum(" " in x for x in each))]
        later = [piece for each in lists for piece in each[1:]]
        if len(lists) > len(texts) / 3:  # But the same few after each comma are as in "Fluss, der".
            return Holds.LISTS if len(set(later)) > len(later) / 4 else Holds.WORDS
        is_wordy = self.share(is_prose) >= 0.4 or self.share(lambda text: " " in text) >= 0.8
        return Holds.PROSE if is_wordy else Holds.WORDS

    @property
    def could_be_cards(self) -> bool:
        return self.holds in (Holds.WORDS, Holds.LISTS)


Columns = Mapping[int, Column]


def columns_of(rows: Sequence[Row], header: Row | None = None) -> Columns:
    texts = defaultdict(list)
    for row in rows[:_SAMPLE]:
        for at, text in row.cells.items():
            if at <= MAX_COLUMNS:
                texts[at].append(text if "\n" in text else without_marker(text) or text)
    headings = header.cells if header else {}
    return {at: Column(at, headings.get(at, ""), texts[at]) for at in sorted(texts)}


def likeliest_words(columns: Columns) -> tuple[int, bool]:
    """A column's number, and whether no other could be meant."""
    if len(columns) <= 1:
        return min(columns, default=1), True
    usable = [each for each in columns.values() if each.holds is not Holds.FIGURES]
    if headed := [each for each in usable if mentions_words(each.heading)]:
        return headed[0].number, len(headed) == 1
    full = [each for each in _full(columns) if role_of(each.heading) not in NOT_WORDS]
    likely = [each for each in full if each.could_be_cards]
    if len(likely) > 1 and _is_definition_in_pieces(full):
        likely = likely[:1]
    if _is_form(columns):  # The answers come after the name of whoever gave them.
        likely.reverse()
    elif likely and _has_short_phrases(full[0]):
        likely.insert(0, full[0])  # "el perro" is as likely a card as "dog" beside it.
    best = next(iter(likely or full or columns.values()))
    return best.number, len(likely or full) == 1


def likeliest_meanings(columns: Columns, words: int) -> int:
    if words not in columns or has_lists(columns, words):
        return NO_COLUMN
    headed = [each for each in columns.values() if role_of(each.heading) is Role.MEANING]
    likely = [
        each
        for each in _full(columns)
        if each.holds is not Holds.LABELS
        and (role_of(each.heading) in (None, Role.LANGUAGE) or mentions_words(each.heading))
    ]
    return next((each.number for each in headed + likely if each.number != words), NO_COLUMN)


def has_lists(columns: Columns, words: int) -> bool:
    return _is_form(columns) or (words in columns and columns[words].holds is Holds.LISTS)


def is_grid(sheet: Sheet, rows: Sequence[Row], columns: Columns, *, is_spaced: bool) -> bool:
    """Cards written several to the line, where no one column would make a list."""
    if sheet.is_typed:
        return sum(len(row.cells) == 2 for row in rows) < max(_FEWEST_PAIRS, 0.9 * len(rows))
    full = [each for each in columns.values() if len(each.texts) > 2]
    if len(columns) <= 1:
        return False
    if len(rows) < _FEWEST_PAIRS and (is_spaced or not full):
        return not (len(columns) == 2 and columns[max(columns)].holds is Holds.PROSE)
    if len({each.holds for each in full} - {Holds.LISTS}) > 1:
        return False
    if len(columns) == 2:
        return len(rows) < _FEWEST_PAIRS
    widths = {len(row.cells) for row in rows[:-1]}
    return len(widths) > 2 or len(rows) < MIN_WORDS or (is_spaced and min(widths) != 2)


def is_figure(text: str) -> bool:
    is_number = any(map(str.isdigit, text)) and _DATE_OR_NUMBER.fullmatch(text, concurrent=False)
    is_label = _LABEL.fullmatch(text, concurrent=False)
    return bool(is_number or is_label or _ADDRESS.search(text, concurrent=False))


def is_prose(text: str) -> bool:
    return len(text) > MAX_CARD_LENGTH or text.count(" ") >= 2


def _full(columns: Columns) -> list[Column]:
    enough = max(len(each.texts) for each in columns.values()) / 4
    usable = (each for each in columns.values() if each.holds is not Holds.FIGURES)
    return [each for each in usable if len(each.texts) >= enough]


def _has_short_phrases(column: Column) -> bool:
    is_short = column.holds is Holds.PROSE and column.share(is_prose) < 0.4
    return is_short and role_of(column.heading) is not Role.OTHER  # Such as Name.


def _is_form(columns: Columns) -> bool:
    figures = (each for each in columns.values() if each.holds is Holds.FIGURES)
    return any(each.share(_TIMESTAMP.search) > 0.5 for each in figures)


def _is_definition_in_pieces(columns: Sequence[Column]) -> bool:
    """As in `cat, a small pet, furry`, where nobody quoted the definition."""
    term, definition, *rest = columns
    is_ragged = all(len(each.texts) < len(term.texts) for each in rest)
    return term.holds is Holds.WORDS and definition.holds is Holds.PROSE and is_ragged
