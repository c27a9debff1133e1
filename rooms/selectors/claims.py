"""Requests to play as a member from another device, and who may answer them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Exists, OuterRef

from accounts.models import Player
from games.rules.engine import Json
from rooms.locked_room import LockedRoom
from rooms.models import Member, Participant, Room
from rooms.selectors.order import device_owner, helpers_among, keeps_order, needs_helper_for_host

REQUEST_LIFETIME = timedelta(minutes=10)
# Those who can answer may not look in for a day.
SLOW_REQUEST_LIFETIME = timedelta(days=3)
VOUCHERS_NEEDED = 2


def claim_lifetime(room: Room) -> timedelta:
    return SLOW_REQUEST_LIFETIME if room.is_slow else REQUEST_LIFETIME


def claim_requests_for(room: Room, member: Member, now: datetime) -> list[Json]:
    """The requests to play as this member that still wait for an answer."""
    if not member.claim_requests:
        return []
    oldest = now - claim_lifetime(room)
    return [each for each in member.claim_requests if each["at"] > oldest.timestamp()]


class Vouchers(NamedTuple):
    """Those who can let a device in as an offline host, and how many of them it takes."""

    numbers: set[int]
    needed: int


def vouchers_for(room: Room, present: Sequence[Member], member: Member, request: Json) -> Vouchers:
    if member.pk != room.host_id or member.is_online:
        return Vouchers(set(), 0)
    if needs_helper_for_host(room, present):
        trusted, most = helpers_among(room, present), 1
    else:
        trusted, most = _owners_dealt_in(present), VOUCHERS_NEEDED
    others = {
        each.number for each in trusted if each != member and each.player_id != request["player"]
    }
    return Vouchers(others, min(most, len(others.union(request.get("approved_by", ())))))


def _owners_dealt_in(present: Sequence[Member]) -> list[Member]:
    """Of the devices that have been dealt into a match here."""
    was_dealt = Exists(Participant.objects.filter(member=OuterRef("pk"), is_late=False))
    people = Member.objects.filter(was_dealt, pk__in=[each.pk for each in present], bot="")
    devices = {device or key for key, device in people.values_list("pk", "device")}
    return [each for each in present if each.pk in devices and each.is_person]


def deciders_for(locked: LockedRoom, member: Member) -> set[int]:
    """Those whose word is enough. While newcomers wait, a friend can't let one in this way."""
    room, owner = locked.room, device_owner(locked, member)
    is_guarded = room.needs_admission and not keeps_order(room, owner)
    besides_host = helpers_among(room, locked.members) if is_guarded else [owner]
    return {
        each.number for each in locked.members if each.pk == room.host_id or each in besides_host
    }


def requests_to_answer(locked: LockedRoom) -> list[tuple[Member, Json, set[int]]]:
    """Each with the numbers of the devices' owners whose answer it waits for."""
    room, found = locked.room, []
    for member in locked.members:
        for request in claim_requests_for(room, member, locked.now):
            vouchers, needed = vouchers_for(room, locked.members, member, request)
            approved = set(request.get("approved_by", ()))
            # If the other voucher has left, one who has approved is asked to finish it alone.
            if len(approved) < needed:
                vouchers -= approved
            found.append((member, request, deciders_for(locked, member) | vouchers))
    return found


def claim_request_of(room: Room, player: Player, now: datetime) -> Json | None:
    present = list(room.members.filter(status=Member.Status.PRESENT))
    for member in present:
        for request in claim_requests_for(room, member, now):
            if request["player"] == player.pk:
                return {
                    "name": member.name,
                    "code": request["code"],
                    "is_host": member.pk == room.host_id,
                    "vouchers": vouchers_for(room, present, member, request).needed,
                    "has_helpers": needs_helper_for_host(room, present),
                }
    return None
