"""Seating bots."""

from itertools import count

from games.bots.players import Strength, why_bots_cannot_play
from games.phrases import phrase
from games.rules.engine import Refusal
from games.rules.lineups import PASS
from games.words.text import fold
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.packs import room_pack
from rooms.selectors.seats import position_named, refusal_to_seat, why_no_newcomer
from rooms.selectors.turns import people_waiting
from rooms.services.members import member_add
from rooms.services.seating import member_sit

USUAL_STRENGTH: Strength = "hard"
MAX_BOTS = 8
NAMES = ("Assam", "Ginger", "Clove", "Jasmine", "Oolong", "Saffron", "Matcha", "Nutmeg")


def bot_add(locked: LockedRoom, seat: str, strength: Strength = USUAL_STRENGTH) -> None:
    """In a seat for one, it replaces whoever is there."""
    if reason := why_no_bot(locked):
        raise Refusal("no_bots", reason)
    if not seat:
        raise Refusal("no_such_seat", phrase("A bot needs a seat."))
    position = position_named(locked, seat)
    is_unmanned = position.capacity == 1 or all(map(locked.is_missing, position.sitters))
    bot = Member(bot=strength, is_stand_in=locked.is_playing and is_unmanned)
    member_add(locked, bot, _unused_name(locked))
    member_sit(locked, bot, seat, by_host=True)


def member_change_seat(
    locked: LockedRoom, member: Member, key: str, *, by_host: bool = False
) -> None:
    """In a room with bots, a seat that the match can't do without is not left empty."""
    left, had_bots = member.seat, any(each.bot for each in locked.members)
    member_sit(locked, member, key, by_host=by_host)
    if not (locked.is_playing and had_bots and left and key):
        return
    place = next(each for each in locked.room.spec.places if each.key == locked.seats[left].place)
    if list(locked.lineup.values()).count(place.key) < place.minimum:
        seat_refill(locked, left)


def seat_refill(locked: LockedRoom, seat: str) -> None:
    """Someone who is waiting gets it, or else a bot. A secret is shown only to one who asks."""
    is_plain = not (locked.seats[seat].secrets or locked.room.spec.is_for_one_screen)
    for member in map(locked.member, people_waiting(locked) if is_plain else []):
        if member.wish != PASS and not refusal_to_seat(locked, member, seat):
            member_sit(locked, member, seat)
            return
    if not why_no_bot(locked):
        bot_add(locked, seat)


def bots_fill_places(
    locked: LockedRoom, strength: Strength = USUAL_STRENGTH, team: str = ""
) -> None:
    """Add just enough bots for a match to start, on one team or on all."""
    for place in locked.room.spec.places:
        if team in ("", place.team):
            for _ in range(place.minimum - list(locked.lineup.values()).count(place.key)):
                bot_add(locked, place.key, strength)


def why_no_bot(locked: LockedRoom) -> str:
    if locked.room.hall_id or locked.room.is_hall:
        return phrase("At an event, bots come by themselves when a table needs one.")
    if sum(bool(member.bot) for member in locked.members) >= MAX_BOTS:
        return phrase("A room can have at most %(limit)s bots.", limit=MAX_BOTS)
    return why_no_newcomer(locked) or why_bots_cannot_play(locked.room.game, room_pack(locked.room))


def _unused_name(locked: LockedRoom) -> str:
    taken = {fold(member.name) for member in locked.members}
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1) for name in NAMES)
    return next(name for name in names if fold(name) not in taken)
