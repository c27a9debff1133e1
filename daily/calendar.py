"""A month of a player's days."""

from calendar import Calendar
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta

from daily import days
from daily.models import Attempt
from daily.streaks import Record


@dataclass(frozen=True, slots=True)
class Square:
    day: date
    has_board: bool
    result: Attempt.Result | None


@dataclass(frozen=True, slots=True)
class Month:
    weeks: list[list[Square | None]]
    # The nearest days of the months on either side, where those have a board.
    before: date | None
    after: date | None


def month_around(number: int, record: Record) -> Month:
    shown = days.day_of(number)
    weeks = Calendar().monthdatescalendar(shown.year, shown.month)
    squares = {
        day: _square(day, record) for week in weeks for day in week if day.month == shown.month
    }
    before, after = min(squares) - timedelta(days=1), max(squares) + timedelta(days=1)
    return Month(
        weeks=[[squares.get(day) for day in week] for week in weeks],
        before=before if days.has_board(before) else None,
        after=after if days.has_board(after) else None,
    )


def latest_missed(played: Collection[int]) -> date | None:
    """The last day before today whose board is none of these."""
    earlier = range(days.todays_number() - 1, 0, -1)
    return next((days.day_of(number) for number in earlier if number not in played), None)


def _square(day: date, record: Record) -> Square:
    number = days.number_on(day)
    attempt = Attempt(board_id=number, result=record[number]) if number in record else None
    return Square(day, days.has_board(day), attempt.standing if attempt else None)
