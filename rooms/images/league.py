"""The top of a league's standings, as a picture to share."""

from django.utils.translation import gettext, pgettext

from rooms.images.drawing import (
    FAINT_INK,
    GOLD,
    HEIGHT,
    MARGIN,
    PAPER,
    WIDTH,
    Picture,
    can_spell,
    can_spell_language,
)
from rooms.league.reading import League

_ROWS = 6
_LEFT, _TOP, _GAP = 470, 110, 10
_PLAYED, _WON, _RATING = 880, 990, WIDTH - MARGIN - 20


def needs_lettering(league: League) -> bool:
    names = league.season.room.name, *(str(row.member) for row in league.rows[:_ROWS])
    return not (can_spell_language() and all(map(can_spell, names)))


def picture_of(league: League, *, for_browser: bool = False) -> Picture:
    picture = Picture(for_browser=for_browser)
    # Never the room's code, which would let anyone in.
    name = league.season.room.name
    title = name if name and picture.can_show(name) else gettext("Our league")
    picture.text(title, (MARGIN, 230), 60, is_bold=True, width=_LEFT - 2 * MARGIN)
    picture.text(str(league.season), (MARGIN, 305), 44, FAINT_INK)
    headings = (
        pgettext("number of games", "Played"),
        pgettext("number of games", "Won"),
        gettext("Rating"),
    )
    for right, heading in zip((_PLAYED, _WON, _RATING), headings, strict=True):
        picture.text(heading, (right, _TOP - 30), 28, FAINT_INK, anchor="rm", width=100)

    pitch = (HEIGHT - _TOP - MARGIN / 2) / _ROWS
    for place, row in enumerate(league.rows[:_ROWS]):
        top, member, person = _TOP + place * pitch, row.member, row.person
        middle = top + (pitch - _GAP) / 2
        picture.panel(
            (_LEFT, top), (WIDTH - MARGIN - _LEFT, pitch - _GAP), PAPER if place else GOLD
        )
        unspelt = gettext("Player %(number)s") % {"number": member.number}
        name = str(member) if picture.can_show(str(member)) else unspelt
        picture.text(f"{place + 1}. {name}", (_LEFT + 20, middle), 40, is_bold=True, width=300)
        rating = f"{person.rating or '-'}{'?' if person.is_provisional else ''}"
        figures = person.total.played, person.total.won, rating
        for right, figure in zip((_PLAYED, _WON, _RATING), figures, strict=True):
            picture.text(str(figure), (right, middle), 40, anchor="rm")
    return picture
