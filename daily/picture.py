"""A shared result as a picture. A name stays in the page's title, where any script can be shown."""

from django.utils.translation import gettext as _

from daily.marks import Mark
from daily.models import Attempt
from daily.sharing import SharedResult
from games.rules.express.turn import TAPS
from rooms.images.drawing import FAINT_INK, FILLS, GOLD, HEIGHT, MARGIN, WIDTH, Picture

_SHEET = (400, HEIGHT - 2 * MARGIN)
_COLUMN = WIDTH - 3 * MARGIN - _SHEET[0]
_PADDING = 30
_LARGEST_CELL = 100


def picture_of(shared: SharedResult) -> Picture:
    attempt = shared.attempt
    title = _("Daily Board #%(number)s") % {"number": attempt.board_id}
    streak = _("Streak %(streak)s") % {"streak": shared.streak}
    verdicts = {
        Attempt.Result.WON: _("Won against the bot"),
        Attempt.Result.LOST: _("Lost against the bot"),
        Attempt.Result.DRAWN: _("Drew against the bot"),
    }
    picture = Picture()
    picture.text(title, (MARGIN, 190), 52, FAINT_INK, width=_COLUMN)
    picture.text(verdicts[attempt.standing], (MARGIN, 275), 64, is_bold=True, width=_COLUMN)
    for left, kind, score in (
        (MARGIN, "crimson", attempt.score),
        (380, "indigo", attempt.bot_score),
    ):
        picture.symbol(kind, (left + 30, 395), 30, FILLS[kind])
        picture.text(str(score), (left + 74, 395), 110, FILLS[kind], is_bold=True)
    picture.panel((MARGIN, 500), (290, 70), GOLD)
    picture.text(streak, (MARGIN + 145, 535), 44, anchor="mm", is_bold=True, width=270)
    _draw_rows(picture, shared.rows)
    picture.text("OpenMoji · CC BY-SA 4.0", (WIDTH - MARGIN, 598), 20, FAINT_INK, anchor="rm")
    return picture


def _draw_rows(picture: Picture, rows: list[list[Mark]]) -> None:
    left = WIDTH - MARGIN - _SHEET[0]
    picture.panel((left, MARGIN), _SHEET)
    cell = min(_LARGEST_CELL, (_SHEET[1] - 2 * _PADDING) / len(rows))
    x = left + (_SHEET[0] - cell * (TAPS - 1)) / 2
    y = (HEIGHT - cell * (len(rows) - 1)) / 2
    for down, row in enumerate(rows):
        for across, mark in enumerate(row):
            picture.drawing(mark.picture, (x + across * cell, y + down * cell), cell * 0.8)
