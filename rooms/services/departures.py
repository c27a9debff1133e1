"""Leaving a room, or being removed from it."""

from rooms.devices import companions
from rooms.models import Member
from rooms.services.bots import bot_add, why_no_bot
from rooms.services.members import member_remove
from rooms.table import Table


def member_depart(table: Table, member: Member, status: Member.Status) -> None:
    """With all on their device. If that empties a seat in a running match, a bot stands in."""
    for companion in companions(table, member):
        member_depart(table, companion, Member.Status.LEFT)
    seat = member.seat
    member_remove(table, member, status)
    is_empty = table.is_playing and seat and all(each.seat != seat for each in table.members)
    if is_empty and not member.bot and not why_no_bot(table):
        bot_add(table, seat)
