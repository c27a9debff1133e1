"""A new deal takes the people who are there."""

import pytest

from tests.support.insider import InsiderRound
from tests.support.waiting import wait_until


def drop_out(socket, witness):
    socket.close()
    wait_until(lambda: socket.number in witness.sync().room["deals"][0]["without"])


def deal(socket, choice=0):
    room = socket.sync().room
    without = room["deals"][choice]["without"]
    return socket.ask("deal", after=room["matches_played"], without=without)


def players(socket):
    return sorted(each for held in socket.sync().room["roster"].values() for each in held)


@pytest.mark.slow
def test_a_rematch_leaves_out_who_is_away_and_takes_in_who_came_to_play(site):
    host, *_, sleeper = InsiderRound(site.room(4, "insider")).sockets
    site.visitor("Late").enter(host.code)
    site.visitor("Fan").enter(host.code, watch="")
    host.do("abandon", match=1)
    drop_out(sleeper, host)

    assert [(each["without"], each["joining"]) for each in host.room["deals"]] == [
        ([4], [5]),
        ([], [5]),
    ]
    deal(host)
    assert players(host) == [1, 2, 3, 5]

    sleeper.visitor.connect(host.code)
    host.do("abandon", match=2)
    deal(host)
    assert players(host) == [1, 2, 3, 4, 5]


def test_a_plain_start_deals_to_the_lobbys_places_as_they_are(site):
    host, *_, sleeper = InsiderRound(site.room(4, "insider")).sockets
    site.visitor("Late").enter(host.code)
    host.do("abandon", match=1)
    drop_out(sleeper, host)
    host.start()
    assert players(host) == [1, 2, 3, 4]


def test_a_deal_that_would_be_short_changes_nothing_and_can_keep_the_absent(site):
    host, *_, sleeper = site.room(4, "insider")
    drop_out(sleeper, host)
    assert [bool(each["not_ready"]) for each in host.room["deals"]] == [True, False]
    assert deal(host)["code"] == "not_ready"
    deal(host, choice=1)
    assert players(host) == [1, 2, 3, 4]


def test_nobody_who_is_there_can_be_left_out(site):
    _, guest, *_ = site.room(5, "insider")
    guest.do("deal", after=0, without=[1, 99])
    assert players(guest) == [1, 2, 3, 4, 5]


@pytest.mark.slow
def test_someone_who_stands_up_is_not_dealt_in_again(site):
    host, *_ = InsiderRound(site.room(4, "insider")).sockets
    latecomer = site.visitor("Late").enter(host.code)
    host.do("abandon", match=1)
    latecomer.do("sit", seat="player")
    latecomer.do("sit", seat="")
    assert host.sync().room["deals"][0]["joining"] == []
