"""Streaks, worked out afresh from a player's attempts each time."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from daily import days
from daily.models import Attempt

Record = Mapping[int, str]
"""The stored result of each attempt that counts, by board number."""


@dataclass(frozen=True, slots=True)
class Streaks:
    current: int
    best: int
    played: int


def streaks_of(record: Record) -> Streaks:
    today = days.todays_number()
    won = _won(record)
    # A board that can still be won has not ended the streak.
    latest = today
    if record.get(latest, Attempt.Result.OPEN) == Attempt.Result.OPEN:
        latest -= 1
        if latest >= days.oldest_open_number() and record.get(latest) == Attempt.Result.OPEN:
            latest -= 1
    return Streaks(
        current=_run_up_to(latest, won),
        best=max((_run_up_to(each, won) for each in won if each + 1 not in won), default=0),
        played=_run_up_to(today if today in record else today - 1, record),
    )


def streak_on(number: int, record: Record) -> int:
    """The streak as that board left it."""
    return _run_up_to(number, _won(record))


def _won(record: Record) -> set[int]:
    return {number for number, result in record.items() if result == Attempt.Result.WON}


def _run_up_to(last: int, numbers: Collection[int]) -> int:
    run = 0
    while last - run in numbers:
        run += 1
    return run
