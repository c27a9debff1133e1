"""Hours of the day, where a subscriber lives."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from accounts.models import Subscription

HOURS = range(24)


def is_quiet(hour: int, quiet_from: int, quiet_until: int) -> bool:
    return (hour - quiet_from) % 24 < (quiet_until - quiet_from) % 24


def next_time_at(hour: int, after: datetime, time_zone: str) -> datetime:
    local = after.astimezone(ZoneInfo(time_zone))
    today = local.replace(hour=hour, minute=0, second=0, microsecond=0)
    return (today if today > local else today + timedelta(days=1)).astimezone(UTC)


def earliest_alert(subscription: Subscription, wanted: datetime) -> datetime:
    hour = wanted.astimezone(ZoneInfo(subscription.time_zone)).hour
    if is_quiet(hour, subscription.quiet_from, subscription.quiet_until):
        return next_time_at(subscription.quiet_until, wanted, subscription.time_zone)
    return wanted


def after_waking_time(subscription: Subscription, start: datetime, length: timedelta) -> datetime:
    """When so much time outside the quiet hours will have passed."""
    if subscription.quiet_from == subscription.quiet_until:
        return start + length
    while True:
        start = earliest_alert(subscription, start)
        bedtime = next_time_at(subscription.quiet_from, start, subscription.time_zone)
        if start + length <= bedtime:
            return start + length
        start, length = bedtime, length - (bedtime - start)
