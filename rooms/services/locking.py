"""The one way to change a room: lock it, act, save, and tell everyone who is watching."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.db import transaction
from django.utils import timezone

from rooms.live.broadcast import broadcast
from rooms.live.snapshots import snapshot_of
from rooms.models import Match, Room
from rooms.rows import RowReader, row_update
from rooms.services.play import game_expire
from rooms.table import Table

_locked_rooms = RowReader(Room.objects.select_for_update(no_key=True).defer("memory"))
_matches = RowReader(Match.objects.all())


@contextmanager
def room_locked(room_id: int) -> Iterator[Table]:
    """Hold a room's lock for one transaction.

    An overdue turn expires first, in a transaction of its own, so that it stays expired when the
    late move that came to the room is refused.
    """
    while True:
        with transaction.atomic():
            room = _locked_rooms.get(room_id)
            # Not by a join, which would show the match as it was before the wait for the lock.
            room.match = _matches.get(room.match_id) if room.match_id else None
            table = Table(room, timezone.now())
            is_overdue = table.deadline is not None and table.deadline <= table.now
            if is_overdue:
                game_expire(table)
            else:
                yield table
            _save(table)
        if not is_overdue:
            return


def _save(table: Table) -> None:
    room = table.room
    bots_due_at = room.match.bots_due_at if room.match else None
    due_at = min(filter(None, [table.deadline, bots_due_at]), default=None)
    if not table.changed and due_at == room.due_at:
        return
    room.due_at = due_at
    room.used_at = table.now
    room.revision += bool(table.changed)
    row_update(room, "due_at", "used_at", "revision")
    if table.changed:
        transaction.on_commit(partial(broadcast, snapshot_of(table, table.changed)), robust=True)
