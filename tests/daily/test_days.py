import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from daily import tasks
from daily.models import Attempt, DailyBoard
from tests.daily.daily_player import MONDAY, room_code
from tests.daily.players import perfect

MIDNIGHT = MONDAY + timedelta(days=1)


def number_shown(player):
    return int(re.search(r"<h1>Daily Board #(\d+)", player.page("/daily/"))[1])


@pytest.fixture
def night_owl(asha, clock):
    """She is a turn into Monday's board, ten minutes before it ends."""
    clock.set(MIDNIGHT - timedelta(minutes=10))
    asha.press().play(perfect, turns=1)
    return asha


@pytest.mark.slow
@pytest.mark.parametrize(
    ("midnight", "number"),
    [
        (datetime(2027, 3, 28, tzinfo=UTC), 118),  # Europe's clocks go forward,
        (datetime(2027, 11, 7, tzinfo=UTC), 342),  # and America's go back.
    ],
)
def test_the_board_changes_at_one_moment_in_every_time_zone(asha, clock, midnight, number):
    for zone in ("Pacific/Kiritimati", "Europe/London", "America/New_York", "Pacific/Pago_Pago"):
        for seconds, expected in ((-1, number - 1), (0, number), (86_399, number)):
            clock.set((midnight + timedelta(seconds=seconds)).astimezone(ZoneInfo(zone)))
            assert number_shown(asha) == expected


@pytest.mark.slow
@pytest.mark.parametrize("day", ["2027-01-05", "2026-11-30", "2027-02-30", "0000-01-01", "today"])
def test_a_day_without_a_board_is_not_found(asha, day):
    tasks.rotate()
    assert asha.visitor.get(f"/daily/{day}/").status_code == 404
    assert asha.visitor.post(f"/daily/{day}/practice/").status_code == 404


def test_rotation_prepares_today_and_tomorrow_once(asha):
    tasks.rotate()
    tasks.rotate()
    assert sorted(DailyBoard.objects.values_list("number", flat=True)) == [35, 36]


@pytest.mark.slow
def test_finishing_after_midnight_credits_the_old_day_and_leaves_the_new(night_owl, clock):
    clock.set(MIDNIGHT + timedelta(minutes=55))
    tasks.rotate()
    assert room_code(night_owl.page()) == night_owl.socket.code
    assert "finish yesterday's board" in night_owl.page("/daily/")
    night_owl.play(perfect)
    assert night_owl.share_text().startswith("Cluehouse Daily #35\n👑 Won")
    night_owl.win()
    assert night_owl.share_text().startswith("Cluehouse Daily #36\n👑 Won")
    assert night_owl.streaks() == (2, 2, 2)


@pytest.mark.slow
def test_an_open_attempt_bars_practice_on_its_board_but_not_the_new_day(night_owl, clock):
    clock.set(MIDNIGHT)
    assert "Finish your first try" in night_owl.visitor.post("/daily/2027-01-04/practice/").text
    assert night_owl.press().address == "/daily/2027-01-05/"


@pytest.mark.slow
def test_a_win_after_one_oclock_is_a_loss_even_if_nothing_has_closed_the_game(night_owl, clock):
    night_owl.play(perfect, turns=3)
    clock.set(MIDNIGHT + timedelta(hours=1))
    assert "counts as a loss" in night_owl.page()
    night_owl.play(perfect)
    assert (Attempt.objects.get().result, Attempt.objects.get().score) == ("late", None)
    assert night_owl.streaks() == (0, 0, 1)


@pytest.mark.slow
def test_rotation_stops_an_overdue_game_and_its_board_opens_for_practice(night_owl, clock):
    clock.set(MIDNIGHT + timedelta(hours=1))
    tasks.rotate()
    night_owl.socket.until(lambda: night_owl.socket.match is None)
    assert Attempt.objects.get().result == "late"
    assert night_owl.practise("2027-01-04").socket.match["your_turn"]
