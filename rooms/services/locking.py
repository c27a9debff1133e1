"""The one way to change a room: lock it, act, save, and tell everyone who is watching."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.utils import timezone

from rooms import db
from rooms.bots.timing import bots_follow_clock
from rooms.hooks import AFTER_PLAY, BEFORE_SAVE
from rooms.locked_room import LockedRoom, Part
from rooms.models import Room
from rooms.services.clocks import clock_run_out
from rooms.snapshot.broadcast import broadcast
from rooms.snapshot.snapshots import snapshot_of


@contextmanager
def room_locked(room_id: int, *, sender_id: int = 0) -> Iterator[LockedRoom]:
    """Hold a room's lock for one transaction.

    An overdue turn expires first, in a transaction of its own, so that it stays expired when the
    late move that came to the room is refused.
    """
    while True:
        with transaction.atomic():
            room, sender = db.room_lock(room_id, sender_id)
            locked = LockedRoom(room, timezone.now(), sender)
            follows = room.revision
            is_overdue = locked.expires_at is not None and locked.expires_at <= locked.now
            with locked.writes.batched():
                bots_follow_clock(locked)
                if is_overdue:
                    clock_run_out(locked)
                else:
                    yield locked
                _save(locked)
                if locked.changed:
                    snapshot = snapshot_of(locked, locked.changed, follows=follows)
                    transaction.on_commit(partial(broadcast, snapshot), robust=True)
        if not is_overdue:
            return


@contextmanager
def new_room_locked(room: Room) -> Iterator[LockedRoom]:
    """Fill a room that this transaction has made. Nobody can be waiting for it or watching it."""
    locked = LockedRoom(room, timezone.now(), None)
    with locked.writes.batched():
        yield locked
        _save(locked)


def _save(locked: LockedRoom) -> None:
    room = locked.room
    if Part.MATCH in locked.changed and room.kind in AFTER_PLAY:
        AFTER_PLAY[room.kind](locked)
    if Part.ROOM in locked.changed and room.kind in BEFORE_SAVE:
        BEFORE_SAVE[room.kind](locked)
    bots_due_at = room.match.bots_due_at if room.match else None
    moments = locked.expires_at, locked.recount_at, bots_due_at, room.wakes_at
    due_at = min(filter(None, moments), default=None)
    if not locked.changed and due_at == room.due_at:
        return
    room.due_at = due_at
    room.used_at = locked.now
    if locked.changed:
        # From the clock, so that a database that has lost its last changes repeats no revision.
        room.revision = max(room.revision + 1, time.time_ns() // 1000)
    locked.writes.update(room, "due_at", "used_at", "revision")
