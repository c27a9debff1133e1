"""Leaving a room, or being removed from it."""

from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.selectors.devices import companions
from rooms.services.bots import seat_refill
from rooms.services.members import member_remove


def member_depart(locked: LockedRoom, member: Member, status: Member.Status) -> None:
    """With all on their device. If that empties a seat in a running match, it is refilled."""
    leavers = [*companions(locked, member), member]
    seats = dict.fromkeys(each.seat for each in leavers if each.seat and not each.bot)
    for leaver in leavers:
        member_remove(locked, leaver, status if leaver == member else Member.Status.LEFT)
    for seat in seats:
        seat_refill_if_empty(locked, seat)


def seat_refill_if_empty(locked: LockedRoom, seat: str) -> None:
    if locked.is_playing and all(each.seat != seat for each in locked.members):
        seat_refill(locked, seat)
