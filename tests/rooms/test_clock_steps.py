"""Bots go on when the machine's clock is put back."""

from datetime import timedelta

import pytest

from rooms import tasks
from rooms.models import Room
from tests.support.bots import crimson_starts


@pytest.fixture
def host(site):
    """Whose bots are about to move."""
    [host] = site.room(1)
    host.do("sit", seat="indigo-guesser")
    host.do("fill_with_bots")
    crimson_starts(host)
    return host


def wait_for_bots(clock):
    return Room.objects.get().due_at - clock.now()


@pytest.mark.parametrize("does_someone_speak", [False, True])
def test_a_bot_has_as_long_to_wait_as_it_had(host, clock, does_someone_speak):
    before = wait_for_bots(clock)

    clock.advance(seconds=-90)
    if does_someone_speak:
        host.do("name_room", name="Waiting")
    tasks.follow_clock()
    tasks.follow_clock()

    assert wait_for_bots(clock) == before


def test_machines_whose_clocks_differ_a_little_do_not_hurry_a_bot(host, clock):
    before = wait_for_bots(clock)

    clock.advance(seconds=-0.5)
    tasks.follow_clock()

    assert wait_for_bots(clock) == before + timedelta(seconds=0.5)
