import json
import os
import subprocess
import sys
from datetime import date
from io import StringIO
from itertools import combinations, pairwise
from random import Random

import pytest
from django.core.management import CommandError, call_command

from daily import days
from daily.dealing import Puzzle
from daily.models import DailyBoard
from daily.rota import Rota
from daily.seed import Seed
from daily.selectors import puzzles_from
from daily.services.boards import board_ensure
from tests.daily.daily_player import seed_boards
from tests.daily.players import perfect, play_out

pytestmark = pytest.mark.django_db


def dealt(first, count=1):
    printed = StringIO()
    call_command("deal", "daily", "--date", first, "--count", count, stdout=printed)
    return [json.loads(line) for line in printed.getvalue().splitlines()]


def themes(layout):
    return {card["clue"] for hand in layout["hands"].values() for card in hand}


def assert_no_clue_returns_within_45_days(layouts):
    for (day, one), (later, other) in combinations(enumerate(layouts), 2):
        assert later - day > 45 or themes(one).isdisjoint(themes(other)), (day, later)


def stored(day):
    return board_ensure(days.number_on(day)).puzzle.new_game().layout()


@pytest.mark.slow
@pytest.mark.parametrize("first", ["2026-11-10", "2400-02-20", "9999-12-25"])
def test_no_clue_returns_within_45_days(first):
    assert_no_clue_returns_within_45_days(dealt(first, 64))


@pytest.mark.slow
def test_a_clue_may_use_three_cards_only_on_days_that_are_over_a_year_apart():
    rotas = [Rota(Seed.from_secret("secret"), number) for number in range(1000)]
    clue = next(iter(rotas[0].themes))
    open_days = [each.number for each in rotas if each.allows(clue, "abc") and clue in each.themes]
    gaps = {later - day for day, later in pairwise(open_days)}
    assert min(gaps - {1}) > 366  # The days of one block share no clue.


@pytest.mark.slow
def test_every_board_can_be_played_perfectly_with_no_guess():
    for puzzle in puzzles_from(35, 14):
        assert puzzle.needs_no_guess
        assert play_out(puzzle, perfect, Random(0)).scores["crimson"] == 195


@pytest.mark.slow
def test_a_day_gets_the_same_board_whatever_range_is_asked_for():
    assert dealt("2027-03-01", 20)[17:] == dealt("2027-03-18", 3)


@pytest.mark.slow
def test_the_site_stores_the_boards_that_the_command_printed():
    printed = dealt("2027-01-01", 20)
    assert not DailyBoard.objects.exists()
    for day in (20, 3, 11, 10):
        assert stored(date(2027, 1, day)) == printed[day - 1]
    assert dealt("2027-01-01", 20) == printed


def test_a_new_secret_key_changes_no_board(settings):
    before = dealt("2027-01-04")
    settings.SECRET_KEY = "the key that came after"
    assert dealt("2027-01-04") == before


def test_another_installation_has_other_boards():
    ours = dealt("2027-01-04")
    seed_boards("another installation")
    assert dealt("2027-01-04") != ours


@pytest.mark.slow
def test_stored_boards_outlast_a_change_of_dealing_and_new_ones_avoid_their_themes():
    before = [stored(date(2027, 1, day)) for day in range(1, 11)]
    seed_boards("a new secret deals differently, as a new deck would")
    after = dealt("2027-01-01", 30)
    assert after[:10] == before
    assert_no_clue_returns_within_45_days(after)
    assert [stored(date(2027, 1, day)) for day in range(11, 31)] == after[10:]


@pytest.mark.slow
def test_boards_gain_wordplay_and_traps_through_the_week():
    monday = days.number_on(date(2027, 1, 4))
    boards = [board_ensure(monday + later).puzzle.board for later in range(7)]
    real = [[card for card in board.hands["crimson"] if card.targets] for board in boards]
    wordplay = [sum(card.kind != "plain" for card in hand) for hand in real]
    # Any one Sunday may have lost its traps, for want of themes.
    weeks = [puzzle.board for puzzle in puzzles_from(monday, 21)]
    decoys = [sum(map(len, board.decoys.values())) for board in weeks]
    assert wordplay == sorted(wordplay)
    assert wordplay[0] < wordplay[-1]
    assert sum(decoys[::7]) < sum(decoys[6::7])


def test_a_stored_board_has_a_schema_number_and_one_without_it_is_of_the_first():
    board = board_ensure(1)
    unnumbered = {key: board.dealt[key] for key in ("board", "plan")}
    assert board.dealt["schema"] == 1
    assert DailyBoard(dealt=unnumbered).puzzle == board.puzzle
    with pytest.raises(ValueError, match="schema 99"):
        Puzzle.load({**board.dealt, "schema": 99})


def test_the_command_refuses_an_impossible_date():
    with pytest.raises(CommandError, match="2027-02-30"):
        dealt("2027-02-30")


@pytest.mark.slow
def test_the_command_works_on_an_empty_data_folder(tmp_path):
    command = [sys.executable, "manage.py", "deal", "daily", "--date", "2027-01-04", "--count", "2"]
    environment = {
        **os.environ,
        "CLUEHOUSE_DATA_DIR": str(tmp_path),
        "DJANGO_SETTINGS_MODULE": "config.settings",
    }
    first, again = (
        subprocess.check_output(command, env={**environment, "PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == again
    assert [list(json.loads(line)) for line in first.splitlines()] == [
        ["words", "key", "hands"]
    ] * 2
