"""Deleting what nobody will come back for. The Daily Board clears away its own rooms."""

from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.players import guests_unreachable
from accounts.services import player_delete
from rooms.models import GROUP_KINDS, CustomPack, Match, Member, Room, RoomKind

# Over a year, so that a group that meets every New Year finds its room.
KEEP_PLAYED_ROOMS = timedelta(days=400)
# A host may make a room, and send out its link, long before the party.
KEEP_UNPLAYED_ROOMS = timedelta(days=90)
# They hold pupils' names and results.
KEEP_EVENTS = timedelta(days=90)


def rooms_prune() -> int:
    now = timezone.now()
    was_played = Exists(Match.objects.filter(room=OuterRef("pk")))
    is_occupied = Exists(Member.objects.filter(room=OuterRef("pk"), is_online=True))
    idle = Room.objects.filter(
        Q(used_at__lt=now - KEEP_PLAYED_ROOMS)
        | Q(~was_played, used_at__lt=now - KEEP_UNPLAYED_ROOMS)
        | Q(kind=RoomKind.HALL, used_at__lt=now - KEEP_EVENTS),
        ~is_occupied,
        kind__in=GROUP_KINDS,
        hall=None,  # An event's tables go with it.
    )
    count = 0
    for room_id in list(idle.values_list("pk", flat=True)):
        with transaction.atomic():
            # Asked again under the lock, in case someone has just come back.
            if room := idle.select_for_update().filter(pk=room_id).first():
                room.delete()
                count += 1
    CustomPack.objects.filter(owner=None, rooms=None).delete()
    return count


def sessions_prune() -> int:
    return Session.objects.filter(expire_date__lt=timezone.now()).delete()[0]


def guests_prune() -> int:
    """A guest whom no session leads to is kept only while a room's history names them."""
    in_a_room = Exists(Member.objects.filter(player=OuterRef("pk"), room__kind__in=GROUP_KINDS))
    guests = guests_unreachable().filter(~in_a_room)
    unreachable = list(guests.values_list("pk", flat=True))
    for guest_id in unreachable:
        if guest := guests.filter(pk=guest_id).first():
            player_delete(guest)
    return len(unreachable)
