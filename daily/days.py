"""Boards are known by their numbers. This is where numbers meet the calendar and the clock."""

from datetime import UTC, date, datetime, time, timedelta

from django.utils import timezone

FIRST_DAY = date(2026, 12, 1)
# How long after its day ends an attempt can still be finished.
GRACE = timedelta(hours=1)


def number_on(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def day_of(number: int) -> date:
    return FIRST_DAY + timedelta(days=number - 1)


def opens_at(number: int) -> datetime:
    return datetime.combine(day_of(number), time(), UTC)


def todays_number() -> int:
    return number_on(timezone.now().astimezone(UTC).date())


def oldest_open_number() -> int:
    """Today's, or in the day's first hour, yesterday's."""
    return number_on((timezone.now() - GRACE).astimezone(UTC).date())


def has_board(day: date) -> bool:
    return 1 <= number_on(day) <= todays_number()
