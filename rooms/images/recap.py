"""A finished match as a picture: how it ended, beside the board."""

import math
import textwrap
from collections.abc import Iterator
from dataclasses import replace

from games.rules.engine import BoardShape, Chit
from games.wording import worded
from games.words.spellings import in_capitals
from rooms.images.drawing import (
    FAINT_INK,
    FILLS,
    HEIGHT,
    INK,
    MARGIN,
    WIDTH,
    Picture,
    Point,
    can_spell,
    can_spell_language,
    fill_of,
)
from rooms.models import Match

_TABLE_LEFT = 490
_TABLE_WIDTH, _TABLE_HEIGHT = WIDTH - MARGIN - _TABLE_LEFT, 512
_COLUMN = _TABLE_LEFT - MARGIN - 20
_GAP = 8
_TALLEST_CARD = 0.8  # Of its width.


def needs_lettering(match: Match) -> bool:
    chits = match.engine.load(match.state).chits()
    texts = worded(match.ending), *(chit.word.upper() for chit in chits)
    return not (can_spell_language() and all(map(can_spell, texts)))


def picture_of(match: Match, *, for_browser: bool = False) -> Picture:
    picture = Picture(for_browser=for_browser)
    picture.text(_legible(picture, match.spec.title), (MARGIN, 200), 52, FAINT_INK, width=_COLUMN)
    colour = FILLS.get(match.winner, INK)
    summary = _legible(picture, match.ending)
    for row, line in enumerate(textwrap.wrap(summary, 18)):
        picture.text(line, (MARGIN, 280 + 54 * row), 48, colour, is_bold=True, width=_COLUMN)

    game = match.engine.load(match.state)
    chits = [
        replace(chit, word=in_capitals(chit.word, game.word_language)) for chit in game.chits()
    ]
    _draw_table(picture, chits, game.board_shape)
    if any(chit.picture for chit in chits):
        picture.text("OpenMoji · CC BY-SA 4.0", (MARGIN, HEIGHT - MARGIN), 20, FAINT_INK)
    return picture


def _legible(picture: Picture, text: str) -> str:
    """In the reader's words if the font can spell them, and otherwise in English."""
    return worded(text) if picture.can_show(worded(text)) else text


def _draw_table(picture: Picture, chits: list[Chit], shape: BoardShape | None) -> None:
    # A board that the font can't spell shows its symbols alone.
    has_words = all(chit.word and picture.can_show(chit.word) for chit in chits)
    if len(chits) > 1:
        columns = shape.columns if shape else math.ceil(math.sqrt(len(chits)))
        for chit, (corner, size) in zip(chits, _grid(len(chits), columns), strict=True):
            _draw_chit(picture, chit, corner, size, has_word=has_words)
    elif chits and has_words:
        size = _TABLE_WIDTH, HEIGHT / 2
        _draw_chit(picture, chits[0], (_TABLE_LEFT, HEIGHT / 4), size, has_word=True)


def _grid(count: int, columns: int) -> Iterator[tuple[Point, Point]]:
    """Each card's corner and size. The rows fill the board's width, about its middle."""
    rows = math.ceil(count / columns)
    across = (_TABLE_WIDTH + _GAP) / columns
    down = min((_TABLE_HEIGHT + _GAP) / rows, across * _TALLEST_CARD)
    top = MARGIN + (_TABLE_HEIGHT + _GAP - rows * down) / 2
    for place in range(count):
        row, column = divmod(place, columns)
        yield (_TABLE_LEFT + column * across, top + row * down), (across - _GAP, down - _GAP)


def _draw_chit(picture: Picture, chit: Chit, corner: Point, size: Point, *, has_word: bool) -> None:
    (left, top), (width, height) = corner, size
    if chit.is_revealed:
        picture.panel(corner, size, fill_of(chit.kind))
        ink = tint = INK if chit.kind == "bystander" else "white"
    else:
        picture.panel(corner, size)
        ink, tint = INK, FAINT_INK if chit.kind == "bystander" else fill_of(chit.kind)
    centre = left + width / 2, top + height / 2
    if chit.picture:
        picture.symbol(chit.kind, (left + 18, top + 18), 10, tint)
        picture.drawing(chit.picture, centre, height * 0.7)
    elif has_word:
        picture.symbol(chit.kind, (left + 18, top + 18), 10, tint)
        picture.text(
            chit.word, centre, height / 3.8, ink, anchor="mm", is_bold=True, width=width - 14
        )
    else:
        picture.symbol(chit.kind, centre, height / 4, tint)
