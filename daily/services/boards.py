"""Storing each day's board, and replacing one before it opens."""

from random import SystemRandom

from daily import days
from daily.dealing import puzzle_instead
from daily.models import DailyBoard
from daily.selectors import puzzles_around, puzzles_from, retired_clues, site_seed, stored_board


def board_ensure(number: int) -> DailyBoard:
    """Requests that arrive together deal the same puzzle, and the primary key keeps one."""
    if board := stored_board(number):
        return board
    # Dealt before the insert's transaction, which on SQLite holds up every other write.
    dealt = next(puzzles_from(number, 1)).dump()
    return DailyBoard.objects.get_or_create(number=number, defaults={"dealt": dealt})[0]


def board_deal_again(board: DailyBoard) -> bool:
    """False, with nothing changed, if anyone can play it or soon will."""
    stored = puzzles_around(board.number, 1)
    puzzle = puzzle_instead(site_seed(), board.number, stored, retired_clues(), SystemRandom())
    # Asked after the deal, which takes time. An attempt may be there if the clock was put back.
    unplayed = DailyBoard.objects.filter(pk=board.pk, attempts=None)
    return board.can_be_dealt_again and bool(unplayed.update(dealt=puzzle.dump()))


def boards_drop_retired() -> list[DailyBoard]:
    """Deal again each board that has yet to open and holds a retired theme. Returns those."""
    retired = retired_clues()
    unopened = DailyBoard.objects.filter(number__gt=days.todays_number())
    return [each for each in unopened if each.puzzle.themes & retired and board_deal_again(each)]
