"""Storing each day's board."""

from daily.models import DailyBoard
from daily.selectors import puzzles_from, stored_board


def board_ensure(number: int) -> DailyBoard:
    """Requests that arrive together deal the same puzzle, and the primary key keeps one."""
    if board := stored_board(number):
        return board
    # Dealt before the insert's transaction, which on SQLite holds up every other write.
    dealt = next(puzzles_from(number, 1)).dump()
    return DailyBoard.objects.get_or_create(number=number, defaults={"dealt": dealt})[0]
