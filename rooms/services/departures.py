"""Leaving a room, or being removed from it."""

from accounts.models import Player
from rooms.locked_room import LockedRoom
from rooms.models import GROUP_KINDS, Member
from rooms.selectors.devices import companions
from rooms.selectors.identities import members_of, room_ids
from rooms.services.bots import seat_refill
from rooms.services.locking import room_locked
from rooms.services.members import access_recheck, member_remove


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


def player_evict(player: Player) -> None:
    """Take a player out of every room, and close their sockets."""
    present = members_of(player).filter(status=Member.Status.PRESENT, room__kind__in=GROUP_KINDS)
    for room_id in room_ids(present):
        with room_locked(room_id) as locked:
            for number in present.filter(room=room_id).values_list("number", flat=True):
                member_depart(locked, locked.member(number), Member.Status.LEFT)
    access_recheck(player.pk)  # For private rooms, which nobody leaves.
