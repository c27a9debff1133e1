"""Who is online. It lives in the database, so that every server process agrees."""

from collections.abc import Collection, Mapping
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.services.locking import room_locked
from rooms.services.play import game_attend
from rooms.services.seating import stand_ins_relieve

HEARTBEAT = timedelta(seconds=15)


def presence_set(room_id: int, is_online: Mapping[int, bool], hidden: Collection[int] = ()) -> None:
    """Both hold members' ids. Those who share a device come and go with its owner."""
    with room_locked(room_id) as locked:
        for member in locked.members:
            if (device := member.device_id or member.pk) in is_online:
                _mark(locked, member, is_online=is_online[device], is_hidden=device in hidden)
        game_attend(locked)
        stand_ins_relieve(locked)


def _mark(locked: LockedRoom, member: Member, *, is_online: bool, is_hidden: bool) -> None:
    was_looking = member.is_looking
    if is_online != member.is_online:
        locked.update_member(member, is_online=is_online, seen_at=locked.now)
    # Nobody else is told of these, so they need no broadcast.
    if is_hidden != member.is_hidden:
        member.is_hidden = is_hidden
        locked.writes.update(member, "is_hidden")
    if was_looking != member.is_looking:
        member.looked_at = locked.now
        locked.writes.update(member, "looked_at")


def presence_renew(member_ids: Collection[int]) -> None:
    """Vouch for members who have a socket here. Each must be vouched for once a heartbeat."""
    # Skipping rows that a room's transaction holds rules out a deadlock with it.
    with transaction.atomic():
        free = Member.objects.filter(pk__in=member_ids).select_for_update(
            no_key=True, skip_locked=True
        )
        Member.objects.filter(pk__in=free.values("pk")).update(seen_at=timezone.now())


def presence_lapse() -> None:
    """Mark offline those whom no process vouches for."""
    overdue = timezone.now() - 2.5 * HEARTBEAT
    lapsed = Member.objects.filter(is_online=True, device=None, seen_at__lt=overdue)
    for room_id in set(lapsed.values_list("room", flat=True)):
        member_ids = lapsed.filter(room=room_id).values_list("pk", flat=True)
        presence_set(room_id, dict.fromkeys(member_ids, False))
