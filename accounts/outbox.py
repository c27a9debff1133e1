"""The queue of mail and alerts. A message stays in the database until it has been accepted."""

import logging
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import OutgoingMessage

logger = logging.getLogger(__name__)

# Longer than a try can last, so that no two workers have one message in hand.
LEASE = timedelta(minutes=2)
FIRST_WAIT = timedelta(seconds=15)
LONGEST_WAIT = timedelta(hours=1)
FAILURES_KEPT_FOR = timedelta(days=14)


def due_messages(channel: OutgoingMessage.Channel) -> QuerySet[OutgoingMessage]:
    due = OutgoingMessage.objects.filter(channel=channel, due_at__lte=timezone.now())
    return due.order_by("due_at")


def message_lease(message: OutgoingMessage) -> bool:
    """Book the next try before making this one, so that a worker may die at any moment.

    False if another worker got there first.
    """
    unleased = _row(message).filter(tries=message.tries)
    message.tries += 1
    return bool(unleased.update(tries=message.tries, due_at=timezone.now() + LEASE))


def message_back_off(message: OutgoingMessage, error: str, *, at_least_seconds: int = 0) -> None:
    logger.warning("%s will be tried again: %s", message, error)
    doubled = FIRST_WAIT.total_seconds() * 2 ** min(message.tries - 1, 10)
    wait = min(max(doubled, at_least_seconds), LONGEST_WAIT.total_seconds())
    _row(message).update(due_at=timezone.now() + timedelta(seconds=wait), last_error=error)


def message_fail(message: OutgoingMessage, error: str) -> None:
    """Stop trying, and keep it for the operator to see."""
    logger.error("%s was given up: %s", message, error)
    _row(message).update(due_at=None, expires_at=timezone.now(), last_error=error)


def failures_prune() -> None:
    long_ago = timezone.now() - FAILURES_KEPT_FOR
    OutgoingMessage.objects.filter(due_at=None, expires_at__lt=long_ago).delete()


def _row(message: OutgoingMessage) -> QuerySet[OutgoingMessage]:
    """It may have been replaced or deleted during the try, which `save()` would not allow for."""
    return OutgoingMessage.objects.filter(pk=message.pk)
