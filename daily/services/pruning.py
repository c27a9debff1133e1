"""Clearing away the rooms of old attempts. Results are on the attempts, and stay."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from daily.bot import DAILY_BOT
from daily.models import Attempt
from rooms.models import Room, RoomKind

KEPT_FOR = timedelta(days=7)
# Small, so that no move waits long behind a delete.
BATCH = 100


def attempt_rooms_prune() -> None:
    idle = Room.objects.filter(
        kind=RoomKind.DAILY, members__bot=DAILY_BOT, used_at__lt=timezone.now() - KEPT_FOR
    )
    while batch := list(idle.values_list("pk", flat=True)[:BATCH]):
        with transaction.atomic():
            practice = Attempt.objects.filter(match__room__in=batch, is_practice=True)
            practice.exclude(is_displaced=True, score__isnull=False).delete()
            Room.objects.filter(pk__in=batch).delete()
