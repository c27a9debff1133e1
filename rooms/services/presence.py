"""Who is online. It lives in the database, so that every server process agrees."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from rooms.models import Member
from rooms.services.locking import room_locked
from rooms.services.play import game_attend

HEARTBEAT = timedelta(seconds=15)


def presence_set(room_id: int, member_ids: Collection[int], is_online: bool) -> None:
    with room_locked(room_id) as table:
        for member in table.members:
            if member.pk in member_ids and member.is_online != is_online:
                table.update_member(member, is_online=is_online, seen_at=table.now)
        game_attend(table)


def presence_renew(member_ids: Collection[int]) -> None:
    """Vouch for this process's members, and mark offline those whom no process vouches for."""
    now = timezone.now()
    # Skipping rows that a room's transaction holds rules out a deadlock with it.
    with transaction.atomic():
        free = Member.objects.filter(pk__in=member_ids).select_for_update(
            no_key=True, skip_locked=True
        )
        Member.objects.filter(pk__in=free.values("pk")).update(seen_at=now)
    lapsed = Member.objects.filter(is_online=True, seen_at__lt=now - 2.5 * HEARTBEAT)
    for room_id in set(lapsed.values_list("room", flat=True)):
        presence_set(room_id, set(lapsed.filter(room=room_id).values_list("pk", flat=True)), False)
