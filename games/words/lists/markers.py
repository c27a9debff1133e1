"""Bullets and numbers that can be told from a card's own letters only by its neighbours."""

from dataclasses import replace
from itertools import pairwise

import regex

from games.words.lists.sheets import Row

_LEADING_NUMBER = regex.compile(r"(\d{1,5})(?: |$)(.*)")
_TIGHT_BULLETS = ("-", "*")


def without_numbering(rows: list[Row]) -> list[Row]:
    """Bare numbers go only if most count up the rows, so that 7 UP and 1984 stay cards."""
    starts = [_LEADING_NUMBER.fullmatch(row[0].text, concurrent=False) for row in rows]
    numbers = [int(start[1]) for start in starts if start]
    steps = sum(b - a == 1 for a, b in pairwise(numbers))
    if len(numbers) < max(0.8 * len(rows), 2) or steps < (len(numbers) - 1) / 2:
        return rows
    unnumbered = [
        [replace(row[0], text=start[2]), *row[1:]] if start else row
        for row, start in zip(rows, starts, strict=True)
    ]
    kept = [cells for row in unnumbered if (cells := [cell for cell in row if cell.text])]
    return kept if len(kept) >= 0.4 * len(rows) else rows  # Otherwise the numbers are the cards.


def without_tight_bullets(rows: list[Row]) -> list[Row]:
    """A hyphen that touches its word is a bullet among bullets. Elsewhere, -ING keeps it."""
    bulleted = sum(row[0].bulleted or row[0].text.startswith(_TIGHT_BULLETS) for row in rows)
    if bulleted <= len(rows) / 2:
        return rows
    return [
        [replace(first, text=first.text[1:].lstrip()), *rest]
        if first.text.startswith(_TIGHT_BULLETS) and not first.bulleted
        else [first, *rest]
        for first, *rest in rows
    ]
