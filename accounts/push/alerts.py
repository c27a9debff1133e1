"""An alert's way into the outbox, and out of it to a push service."""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime
from http import HTTPStatus
from typing import Any

from django.utils import timezone, translation

from accounts.hooks import IS_STILL_NEWS, REWORD
from accounts.models import OutgoingMessage, Subscription
from accounts.outbox import due_messages, message_back_off, message_lease
from accounts.push import service
from accounts.push.hours import earliest_alert

logger = logging.getLogger(__name__)

# A batch must take less time than the outbox's lease.
BATCH, THREADS = 32, 16

_EXPIRED = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)
# Windows' service says 406.
_THROTTLED = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.NOT_ACCEPTABLE)


@dataclass(frozen=True)
class Alert:
    topic: str
    path: str
    words: Callable[[], tuple[str, str]]  # A title and a line, in the active language.
    expires_at: datetime
    about: dict[str, Any] = field(default_factory=dict)
    badge: int | None = None  # For the installed app's icon.


def alert_enqueue(subscription: Subscription, alert: Alert) -> None:
    now = timezone.now()
    with translation.override(subscription.language):
        title, body = alert.words()
    # A new row, so that a try at the old one that is under way can't delete it.
    subscription.alerts.filter(topic=alert.topic).delete()
    subscription.alerts.create(
        channel=OutgoingMessage.Channel.PUSH,
        topic=alert.topic,
        payload={"title": title, "body": body, "path": alert.path, "badge": alert.badge},
        about=alert.about,
        created_at=now,
        due_at=now,
        expires_at=alert.expires_at,
    )


def alerts_send_due() -> None:
    channel = OutgoingMessage.Channel.PUSH
    while batch := list(due_messages(channel).select_related("subscription")[:BATCH]):
        # Several at once, so that one service that hangs does not hold up the others.
        with ThreadPoolExecutor(THREADS) as threads:
            posts = [
                (message, to, threads.submit(service.post, message, to, service.authorization(to)))
                for message in batch
                if (to := message.subscription) and _take(message, to)
            ]
            for message, to, reply in posts:
                _settle(message, to, reply.result())


def _take(message: OutgoingMessage, to: Subscription) -> bool:
    """Lease it, unless it is no longer wanted or must wait for quiet hours to end."""
    now = timezone.now()
    is_news = message.expires_at > now and all(check(message) for check in IS_STILL_NEWS)
    if to.is_expired or not (is_news and service.is_known_service(to.endpoint)):
        message.delete()
        return False
    if (allowed_at := earliest_alert(to, now)) > now:
        to.alerts.filter(pk=message.pk).update(due_at=allowed_at)
        return False
    with translation.override(to.language):
        for reword in REWORD:
            message.payload["body"] = reword(message) or message.payload["body"]
    return message_lease(message)


def _settle(message: OutgoingMessage, to: Subscription, reply: service.Reply) -> None:
    status = reply.status
    if status in _EXPIRED:
        # The browser may have sent its next address meanwhile. If so, the next try goes there.
        Subscription.objects.filter(pk=to.pk, endpoint=to.endpoint).update(is_expired=True)
        message_back_off(message, f"status {status}")
    elif status is None or status in _THROTTLED or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        message_back_off(message, f"status {status}", at_least_seconds=reply.retry_after)
    else:
        if not HTTPStatus.OK <= status <= HTTPStatus.ACCEPTED:
            logger.error("%s was refused with status %d", message, status)
        message.delete()
