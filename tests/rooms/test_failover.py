"""A failover to a replica that lagged takes a room back to an earlier state."""

import pytest
from django.contrib.sessions.models import Session

from rooms.live.protocol import Close
from rooms.models import Member, Room
from rooms.services.members import access_recheck


@pytest.fixture
def host(site):
    """Has been shown two names for the room that the database then loses."""
    [host] = site.room(1)
    replica = Room.objects.values().get()
    host.do("name_room", name="Lost")
    host.do("name_room", name="Lost too")
    Room.objects.update(**replica)
    return host


def test_an_open_room_goes_back_to_what_is_stored(host):
    host.until(lambda: host.room["name"] == "")


def test_a_change_made_straight_after_is_shown_on_what_is_stored(host):
    host.do("lock_room", locked=True)
    assert (host.room["locked"], host.room["name"]) == (True, "")


def test_a_socket_checks_its_session_again_though_an_earlier_check_was_lost(site, clock):
    [host] = site.room(1)
    replica = Member.objects.values().get()
    access_recheck(replica["player_id"])
    host.sync()
    Member.objects.update(**replica)
    clock.advance(seconds=5)
    Session.objects.all().delete()
    access_recheck(replica["player_id"])
    assert host.close_code() == Close.TRY_AGAIN
