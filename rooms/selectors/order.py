"""Who keeps order in a room, and what they have ruled. See docs/keeping-order.md."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import QuerySet

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom
from rooms.models import JoinRequest, Member, Room, RoomKind


def keeps_order(room: Room, member: Member) -> bool:
    """Whether they are the host or a helper."""
    return member.pk == room.host_id or member.is_helper


def helpers_among(room: Room, present: Iterable[Member]) -> list[Member]:
    return [each for each in present if each.is_helper and each.pk != room.host_id]


def needs_helper_for_host(room: Room, present: Iterable[Member]) -> bool:
    """Whether only a helper can take over from an absent host, or let a device in as them."""
    return room.kind == RoomKind.HALL or bool(helpers_among(room, present))


def device_owner(locked: LockedRoom, member: Member) -> Member:
    return next((each for each in locked.members if each.pk == member.device_id), member)


def is_muted(room: Room, member: Member) -> bool:
    """Someone who is left as host is not, since nobody could unmute them."""
    return member.is_muted and member.pk != room.host_id


def check_not_muted(room: Room, member: Member) -> None:
    if is_muted(room, member):
        raise Refusal("muted", phrase("You are muted in this room. You can still play."))


def check_may_chat(locked: LockedRoom, member: Member) -> None:
    check_not_muted(locked.room, member)
    if not locked.room.has_chat:
        raise Refusal("muted", phrase("Chat is off in this room."))


def may_choose_seat(locked: LockedRoom, member: Member) -> bool:
    room = locked.room
    return not room.seats_by_invitation or keeps_order(room, device_owner(locked, member))


def check_may_choose_seat(locked: LockedRoom, member: Member) -> None:
    if not may_choose_seat(locked, member):
        raise Refusal("not_allowed", phrase("The host gives out the seats."))


def is_on_device_of(owner: Member, member: Member) -> bool:
    """Now or earlier, under any name. The owner is shown no report about such a member."""
    was_merged = hasattr(member, "alias") and member.alias.player_id == owner.player_id
    return was_merged or member.person == owner.person or member.device_id == owner.pk


def requests_waiting(room: Room, now: datetime) -> QuerySet[JoinRequest]:
    """The oldest first."""
    waiting = room.join_requests.filter(is_declined=False, expires_at__gt=now)
    return waiting.filter(player__is_banned=False).order_by("pk")
