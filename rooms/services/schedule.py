"""What happens in a room because time has passed: timeouts, and bots' moves.

Celery calls this in production, and the server's own loop when embedded.
"""

import logging
from datetime import timedelta

from django.utils import timezone

from rooms.models import Room
from rooms.services.bot_turns import bots_claim_turn, bots_play
from rooms.services.locking import room_locked

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(seconds=5)
SWEEP_LIMIT = 500


def rooms_due() -> list[int]:
    due = Room.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    return list(due.values_list("pk", flat=True)[:SWEEP_LIMIT])


def room_advance(room_id: int) -> None:
    """Safe to call at any time, and any number of times."""
    try:
        with room_locked(room_id) as locked:  # Taking the lock expires an overdue turn.
            turns = bots_claim_turn(locked)
        bots_play(locked, turns)
    except Exception:
        logger.exception("Room %d could not advance", room_id)
        # Put it off, so that one broken room can't hold up the rest.
        Room.objects.filter(pk=room_id).update(due_at=timezone.now() + RETRY_AFTER)
