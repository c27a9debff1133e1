"""What a column of a table holds, judged from its first rows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto

import regex

from games.words.cells import without_marker
from games.words.lists.limits import MAX_CARD_LENGTH
from games.words.lists.sheets import Row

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


@dataclass(frozen=True, slots=True)
class Column:
    index: int
    texts: Sequence[str]
    holds: Holds

    @property
    def could_be_cards(self) -> bool:
        return self.holds in (Holds.WORDS, Holds.LISTS)

    def share(self, test: Callable[[str], object]) -> float:
        return _share(self.texts, test)

    @property
    def has_timestamps(self) -> bool:
        return self.holds is Holds.FIGURES and self.share(_TIMESTAMP.search) > 0.5


def columns_of(rows: Sequence[Row]) -> dict[int, Column]:
    texts: dict[int, list[str]] = {}
    for row in rows[:_SAMPLE]:
        for cell in row:
            text = cell.text if "\n" in cell.text else without_marker(cell).text
            texts.setdefault(cell.column, []).append(text or cell.text)
    return {index: Column(index, each, _holds(each)) for index, each in sorted(texts.items())}


def is_figure(text: str) -> bool:
    is_number = any(map(str.isdigit, text)) and _DATE_OR_NUMBER.fullmatch(text, concurrent=False)
    is_label = _LABEL.fullmatch(text, concurrent=False)
    return bool(is_number or is_label or _ADDRESS.search(text, concurrent=False))


def is_prose(text: str) -> bool:
    return len(text) > MAX_CARD_LENGTH or text.count(" ") >= 2


def _is_list(text: str) -> bool:
    entries = [each.strip() for each in _BETWEEN_ENTRIES.split(text, concurrent=False)]
    return len(entries) > 1 and sum(" " in each for each in entries) <= len(entries) / 2 - 0.25


def _holds(texts: Sequence[str]) -> Holds:
    if _share(texts, is_figure) >= 0.8:
        return Holds.FIGURES
    if len(texts) >= 6 and len(set(texts)) <= len(texts) / 2:
        return Holds.LABELS
    if _share(texts, _is_list) > 1 / 3:
        return Holds.LISTS
    if _share(texts, is_prose) >= 0.4 or _share(texts, lambda text: " " in text) >= 0.8:
        return Holds.PROSE
    return Holds.WORDS


def _share(texts: Sequence[str], test: Callable[[str], object]) -> float:
    return sum(bool(test(text)) for text in texts) / len(texts)
