"""Outgoing alerts, kept in the database until a push service has accepted them."""

import logging
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from http import HTTPStatus
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone, translation

from accounts.hooks import IS_STILL_NEWS
from accounts.models import Alert, Subscription
from accounts.push import service
from accounts.push.hours import earliest_alert

logger = logging.getLogger(__name__)

# Longer than a batch can last, so that no two workers have one alert in hand.
LEASE = timedelta(minutes=2)
FIRST_WAIT = timedelta(seconds=15)
LONGEST_WAIT = timedelta(hours=1)
BATCH, THREADS = 32, 16

_DEAD = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


@dataclass(frozen=True)
class Notice:
    topic: str
    path: str
    words: Callable[[], tuple[str, str]]  # A title and a line, in the active language.
    expires_at: datetime
    about: dict[str, Any] = field(default_factory=dict)
    badge: int | None = None  # For the installed app's icon.


def alerts_store(subscriptions: Iterable[Subscription], notice: Notice) -> None:
    now = timezone.now()
    for subscription in subscriptions:
        with translation.override(subscription.language):
            title, body = notice.words()
        # A new row, so that a try at the old one that is under way can't delete it.
        subscription.alerts.filter(topic=notice.topic).delete()
        subscription.alerts.create(
            topic=notice.topic,
            message={"title": title, "body": body, "path": notice.path, "badge": notice.badge},
            about=notice.about,
            written_at=now,
            due_at=now,
            expires_at=notice.expires_at,
        )


def alerts_deliver() -> None:
    due = Alert.objects.select_related("subscription").order_by("due_at")
    while batch := list(due.filter(due_at__lte=timezone.now())[:BATCH]):
        now, key = timezone.now(), service.site_key()
        # Several at once, so that one service that hangs does not hold up the others.
        with ThreadPoolExecutor(THREADS) as threads:
            posts = {
                alert: threads.submit(service.post, alert, key, _seconds_left(alert, now))
                for alert in batch
                if _claim(alert, now)
            }
            for alert, answer in posts.items():
                _settle(alert, answer.result())


def _seconds_left(alert: Alert, now: datetime) -> int:
    return int((alert.expires_at - now).total_seconds())


def _claim(alert: Alert, now: datetime) -> bool:
    """Book the next try before making this one, so that a worker may die at any moment."""
    is_news = alert.expires_at > now and all(check(alert) for check in IS_STILL_NEWS)
    if not (is_news and service.is_known_service(alert.subscription.endpoint)):
        _row(alert).delete()
        return False
    if (allowed_at := earliest_alert(alert.subscription, now)) > now:
        _row(alert).update(due_at=allowed_at)
        return False
    unclaimed = _row(alert).filter(tries=alert.tries)
    return bool(unclaimed.update(tries=alert.tries + 1, due_at=now + LEASE))


def _settle(alert: Alert, answer: service.Answer) -> None:
    status = answer.status
    if status in _DEAD:
        Subscription.objects.filter(pk=alert.subscription_id).delete()
    elif status is None or status == HTTPStatus.TOO_MANY_REQUESTS or status >= 500:
        logger.warning("Alert %d will be tried again, after status %s", alert.pk, status)
        seconds = max(FIRST_WAIT.seconds * 2 ** min(alert.tries, 10), answer.retry_after)
        wait = timedelta(seconds=min(seconds, LONGEST_WAIT.seconds))
        _row(alert).update(due_at=timezone.now() + wait)
    else:
        if not HTTPStatus.OK <= status <= HTTPStatus.ACCEPTED:
            logger.error("Alert %d was refused with status %d", alert.pk, status)
        _row(alert).delete()


def _row(alert: Alert) -> QuerySet[Alert]:
    return Alert.objects.filter(pk=alert.pk)
