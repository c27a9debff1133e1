"""What happens in a room because time has passed: timeouts, bots' moves, and its kind's work.

Celery calls this in production, and the server's own loop when embedded.
"""

import logging
from datetime import timedelta

from django.utils import timezone

from rooms.bots.timing import CLOCK_SKEW
from rooms.hooks import ON_WAKE
from rooms.locked_room import LockedRoom
from rooms.models import Room
from rooms.services.bot_turns import bots_claim_turn, bots_play
from rooms.services.locking import room_locked
from rooms.services.play import game_attend

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(seconds=5)
SWEEP_LIMIT = 500


def rooms_due() -> list[int]:
    due = Room.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    return list(due.values_list("pk", flat=True)[:SWEEP_LIMIT])


def rooms_follow_clock() -> None:
    """After the clock is put back, no bot would be due until it had caught up."""
    now = timezone.now()
    ahead = Room.objects.filter(
        due_at__gt=now, used_at__gt=now + CLOCK_SKEW, match__bots_due_at__isnull=False
    )
    for room_id in list(ahead.values_list("pk", flat=True)):
        with room_locked(room_id):  # Taking the lock corrects it.
            pass


def room_advance(room_id: int) -> None:
    """Safe to call at any time, and any number of times."""
    try:
        with room_locked(room_id) as locked:  # Taking the lock expires an overdue turn.
            _wake(locked)
            if locked.recount_at and locked.recount_at <= locked.now:
                game_attend(locked)
            turns = bots_claim_turn(locked)
        bots_play(locked, turns)
    except Room.DoesNotExist:  # An event's table can close while a bot thinks.
        pass
    except Exception:
        logger.exception("Room %d could not advance", room_id)
        # Put it off, so that one broken room can't hold up the rest.
        Room.objects.filter(pk=room_id).update(due_at=timezone.now() + RETRY_AFTER)


def _wake(locked: LockedRoom) -> None:
    room = locked.room
    if room.wakes_at and room.wakes_at <= locked.now:
        locked.wake_at(None)
        ON_WAKE[room.kind](locked)
