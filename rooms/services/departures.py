"""Leaving a room, or being removed from it."""

from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.selectors.devices import companions
from rooms.services.bots import bot_add, why_no_bot
from rooms.services.members import member_remove


def member_depart(locked: LockedRoom, member: Member, status: Member.Status) -> None:
    """With all on their device. If that empties a seat in a running match, a bot stands in."""
    for companion in companions(locked, member):
        member_depart(locked, companion, Member.Status.LEFT)
    seat = member.seat
    member_remove(locked, member, status)
    is_empty = locked.is_playing and seat and all(each.seat != seat for each in locked.members)
    if is_empty and not member.bot and not why_no_bot(locked):
        bot_add(locked, seat)
