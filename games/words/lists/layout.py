"""Where a sheet's cards are. Nothing here guesses."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.phrases import Phrase
from games.words.lists.cells import (
    typed_lines,
    with_spaced_bullets,
    without_marker,
    without_numbering,
)
from games.words.lists.sheets import Separator, Sheet

EVERY_COLUMN = 0  # Of words.
NO_COLUMN = 0  # Of meanings.

Questions = dict[str, Phrase]  # By the choice that would answer each.


@dataclass(frozen=True, slots=True)
class Choice:
    """What the person has said. The rest is guessed."""

    sheet: int | None = None
    column: int | None = None
    has_header: bool | None = None
    separator: Separator | None = None
    meanings: int | None = None
    left_out: frozenset[int] | None = None
    has_lists: bool | None = None


@dataclass(frozen=True, slots=True)
class Layout:
    column: int
    meanings: int
    left_out: frozenset[int]  # Rows, by number.
    has_lists: bool  # A cell may hold several cards.

    def entries(self, sheet: Sheet) -> Iterator[tuple[str, str]]:
        """Each word, and its meaning."""
        rows = [row for row in sheet.rows if row.number not in self.left_out]
        cells = [
            (text, row.cells.get(self.meanings, ""))
            for row in rows
            for column, text in row.cells.items()
            if column == self.column or (self.column == EVERY_COLUMN and column != self.meanings)
        ]
        texts = [text for text, _ in cells]
        if not (sheet.is_typed or self.has_lists):
            texts = list(map(without_marker, with_spaced_bullets(texts)))
        for text, (_, meaning) in zip(without_numbering(texts), cells, strict=True):
            words = (line for _, line in typed_lines(text)) if self.has_lists else [[text]]
            yield from ((word, meaning) for line in words for word in line)
