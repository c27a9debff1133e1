"""Requests to play as a member from another device, and who may answer them."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef

from accounts.models import Player
from games.rules.engine import Json
from rooms.locked_room import LockedRoom
from rooms.models import Member, Participant, Room

REQUEST_LIFETIME = timedelta(minutes=10)
# Those who can answer may not look in for a day.
SLOW_REQUEST_LIFETIME = timedelta(days=3)
VOUCHERS_NEEDED = 2


def claim_requests_for(room: Room, member: Member, now: datetime) -> list[Json]:
    """The requests to play as this member that still wait for an answer."""
    if not member.claim_requests:
        return []
    oldest = now - (SLOW_REQUEST_LIFETIME if room.is_slow else REQUEST_LIFETIME)
    return [each for each in member.claim_requests if each["at"] > oldest.timestamp()]


def vouchers_for(room: Room, present: Sequence[Member], member: Member, request: Json) -> set[int]:
    """For an offline host's name: the owners of the other devices that have been dealt in here."""
    if member.pk != room.host_id or member.is_online:
        return set()
    was_dealt = Exists(Participant.objects.filter(member=OuterRef("pk"), is_late=False))
    people = Member.objects.filter(was_dealt, pk__in=[each.pk for each in present], bot="")
    devices = {device or key for key, device in people.values_list("pk", "device")}
    return {
        each.number
        for each in present
        if each.pk in devices and each.is_person
        if each != member and each.player_id != request["player"]
    }


def approvals_needed(vouchers: set[int], request: Json) -> int:
    return min(VOUCHERS_NEEDED, len(vouchers.union(request.get("approved_by", ()))))


def requests_to_answer(locked: LockedRoom) -> list[tuple[Member, Json, set[int]]]:
    """Each with the numbers of the devices' owners whose answer it waits for."""
    room, found = locked.room, []
    for member in locked.members:
        for request in claim_requests_for(room, member, locked.now):
            vouchers = vouchers_for(room, locked.members, member, request)
            approved = set(request.get("approved_by", ()))
            # If the other voucher has left, one who has approved is asked to finish it alone.
            if len(approved) < approvals_needed(vouchers, request):
                vouchers -= approved
            deciders = room.host_id, member.device_id or member.pk
            asked = {each.number for each in locked.members if each.pk in deciders}
            found.append((member, request, asked | vouchers))
    return found


def claim_request_of(room: Room, player: Player, now: datetime) -> Json | None:
    present = list(room.members.filter(status=Member.Status.PRESENT))
    for member in present:
        for request in claim_requests_for(room, member, now):
            if request["player"] == player.pk:
                vouchers = vouchers_for(room, present, member, request)
                return {
                    "name": member.name,
                    "code": request["code"],
                    "is_host": member.pk == room.host_id,
                    "vouchers": approvals_needed(vouchers, request),
                }
    return None
