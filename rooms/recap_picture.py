"""A finished match as a picture: how it ended, beside the table."""

import textwrap

from games.rules.engine import Chit
from rooms.models import Match
from rooms.pictures import FAINT_INK, FILLS, HEIGHT, INK, MARGIN, WIDTH, Picture, Point

_COLUMNS = 5
_TABLE_LEFT = 490
_GAP = 8
_CARD = (WIDTH - MARGIN - _TABLE_LEFT + _GAP) / _COLUMNS - _GAP, 96


def picture_of(match: Match) -> Picture:
    picture = Picture()
    picture.text(match.spec.title, (MARGIN, 200), 52, FAINT_INK)
    colour = FILLS.get(match.winner, INK)
    for row, line in enumerate(textwrap.wrap(match.summary.replace("−", "-"), 18)):
        picture.text(line, (MARGIN, 280 + 54 * row), 42, colour, is_bold=True)

    chits = match.engine.load(match.state).chits()
    # A board that the font can't spell shows its symbols alone.
    has_words = all(chit.word.isascii() for chit in chits)
    if len(chits) > 1:
        for place, chit in enumerate(chits):
            row, column = divmod(place, _COLUMNS)
            corner = _TABLE_LEFT + column * (_CARD[0] + _GAP), MARGIN + row * (_CARD[1] + _GAP)
            _draw_chit(picture, chit, corner, _CARD, has_word=has_words)
    elif chits and has_words:
        size = WIDTH - MARGIN - _TABLE_LEFT, HEIGHT / 2
        _draw_chit(picture, chits[0], (_TABLE_LEFT, HEIGHT / 4), size, has_word=True)
    return picture


def _draw_chit(picture: Picture, chit: Chit, corner: Point, size: Point, *, has_word: bool) -> None:
    (left, top), (width, height) = corner, size
    if chit.is_revealed:
        picture.panel(corner, size, FILLS[chit.kind])
        ink = tint = INK if chit.kind == "bystander" else "white"
    else:
        picture.panel(corner, size)
        ink, tint = INK, FAINT_INK if chit.kind == "bystander" else FILLS.get(chit.kind, INK)
    centre = left + width / 2, top + height / 2
    if has_word:
        picture.symbol(chit.kind, (left + 18, top + 18), 10, tint)
        word = chit.word.upper()
        picture.text(word, centre, height / 4.4, ink, anchor="mm", is_bold=True, width=width - 14)
    else:
        picture.symbol(chit.kind, centre, height / 4, tint)
