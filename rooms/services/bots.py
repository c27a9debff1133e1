"""Seating bots."""

from itertools import count

from games.bots.players import Strength, why_bots_cannot_play
from games.phrases import phrase
from games.rules.engine import Refusal
from games.words.text import fold
from rooms.models import Member
from rooms.packs import room_pack
from rooms.services.members import member_add
from rooms.services.seating import member_sit
from rooms.table import Table

USUAL_STRENGTH: Strength = "hard"
MAX_BOTS = 8
NAMES = ("Assam", "Ginger", "Clove", "Jasmine", "Oolong", "Saffron", "Matcha", "Nutmeg")


def bot_add(table: Table, seat: str, strength: Strength = USUAL_STRENGTH) -> None:
    """In a seat for one, it replaces whoever is there."""
    if reason := why_no_bot(table):
        raise Refusal("no_bots", reason)
    if not seat:
        raise Refusal("no_such_seat", phrase("A bot needs a seat."))
    bot = member_add(table, Member(bot=strength), _unused_name(table))
    member_sit(table, bot, seat, by_host=True)


def member_change_seat(table: Table, member: Member, key: str, *, by_host: bool = False) -> None:
    """At a table with bots, one takes over a seat that the match can't do without."""
    left, had_bots = member.seat, any(each.bot for each in table.members)
    member_sit(table, member, key, by_host=by_host)
    if not (table.is_playing and had_bots and left and key) or why_no_bot(table):
        return
    place = next(each for each in table.room.spec.places if each.key == table.seats[left].place)
    if list(table.lineup.values()).count(place.key) < place.minimum:
        bot_add(table, left)


def bots_fill_places(table: Table, strength: Strength = USUAL_STRENGTH, team: str = "") -> None:
    """Add just enough bots for a match to start, on one team or on all."""
    for place in table.room.spec.places:
        if team in ("", place.team):
            for _ in range(place.minimum - list(table.lineup.values()).count(place.key)):
                bot_add(table, place.key, strength)


def why_no_bot(table: Table) -> str:
    if sum(bool(member.bot) for member in table.members) >= MAX_BOTS:
        return phrase("A room can have at most %(limit)s bots.", limit=MAX_BOTS)
    return why_bots_cannot_play(table.room.game, room_pack(table.room))


def _unused_name(table: Table) -> str:
    taken = {fold(member.name) for member in table.members}
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in NAMES)
    return next(name for name in names if fold(name) not in taken)
