"""The one way to change a room: lock it, act, save, and tell everyone who is watching."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.db.models import Subquery
from django.utils import timezone

from accounts.lookups import KEY, Lookup, rows_read
from rooms.locked_room import LockedRoom
from rooms.models import Match, Member, Room
from rooms.services.play import game_expire
from rooms.snapshot.broadcast import broadcast
from rooms.snapshot.snapshots import snapshot_of

_LOCKED_ROOM = Lookup(Room.objects.select_for_update(no_key=True).defer("memory").filter(pk=KEY))
# Not by a join, which would show the match as it was before the wait for the lock.
_ITS_MATCH = Lookup(Match.objects.filter(pk=Subquery(Room.objects.filter(pk=KEY).values("match"))))
_MEMBER = Lookup(Member.objects.filter(pk=KEY))


@contextmanager
def room_locked(room_id: int, *, sender_id: int = 0) -> Iterator[LockedRoom]:
    """Hold a room's lock for one transaction.

    An overdue turn expires first, in a transaction of its own, so that it stays expired when the
    late move that came to the room is refused.
    """
    while True:
        with transaction.atomic():
            locked = _lock(room_id, sender_id)
            is_overdue = locked.deadline is not None and locked.deadline <= locked.now
            with locked.writes.held_back(ends_transaction=True):
                if is_overdue:
                    game_expire(locked)
                else:
                    yield locked
                _save(locked)
        if not is_overdue:
            return


def _lock(room_id: int, sender_id: int) -> LockedRoom:
    rooms, matches, senders = rows_read(
        (_LOCKED_ROOM, room_id), (_ITS_MATCH, room_id), (_MEMBER, sender_id)
    )
    if not rooms:
        raise Room.DoesNotExist
    rooms[0].match = next(iter(matches), None)
    return LockedRoom(rooms[0], timezone.now(), next(iter(senders), None))


def _save(locked: LockedRoom) -> None:
    room = locked.room
    bots_due_at = room.match.bots_due_at if room.match else None
    due_at = min(filter(None, [locked.deadline, bots_due_at]), default=None)
    if not locked.changed and due_at == room.due_at:
        return
    room.due_at = due_at
    room.used_at = locked.now
    room.revision += bool(locked.changed)
    locked.writes.update(room, "due_at", "used_at", "revision")
    if locked.changed:
        transaction.on_commit(partial(broadcast, snapshot_of(locked, locked.changed)), robust=True)
