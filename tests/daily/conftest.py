import pytest

from tests.daily.daily_player import MONDAY, DailyPlayer, seed_boards


@pytest.fixture(autouse=True)
def _same_boards_every_run(db):
    seed_boards("the daily tests' installation")


@pytest.fixture
def newcomer(site, clock):
    """Makes players who have never been here. It is noon on a Monday."""
    clock.set(MONDAY.replace(hour=12))
    return lambda name="Asha": DailyPlayer(site.visitor(name), clock)


@pytest.fixture
def asha(newcomer):
    return newcomer()
