"""Bots keep a game moving, and give people their time."""

from html import unescape

import pytest

from rooms.models import Move, Room
from rooms.services.schedule import room_advance
from tests.support.bots import crimson_starts, game, let_bots_play

pytestmark = pytest.mark.usefixtures("model")


def wait(clock, **duration):
    clock.advance(**duration)
    room_advance(Room.objects.get().pk)


def with_bots(site, seat, name="classic", **settings):
    (host,) = site.room(1, name, **settings)
    host.do("sit", seat=seat)
    host.do("fill_with_bots")
    return host


def test_a_bot_guesses_alone_once_its_teammate_has_kept_others_waiting(site, clock):
    host = with_bots(site, "indigo-guesser")
    sleeper = site.visitor("Ben").enter(host.code)
    sleeper.do("sit", seat="crimson-guesser")
    host.do("add_bot", seat="crimson-guesser")
    crimson_starts(host)
    let_bots_play(clock, lambda: host.sync().view["picks"] and not Room.objects.get().due_at)
    sleeper.close()
    host.until(lambda: not any(m["online"] for m in host.room["members"] if m["name"] == "Ben"))
    for _ in range(3):
        wait(clock, seconds=6)
    assert not game().turns[0].guesses
    clock.advance(seconds=2)
    let_bots_play(clock, lambda: game().turns[0].guesses)


def test_standing_up_stops_the_clock_and_wins_no_time(site, clock):
    host = with_bots(site, "crimson-spymaster", clue_seconds=60)
    crimson_starts(host)
    clock.advance(seconds=45)
    host.do("sit", seat="")
    clock.advance(hours=1)
    host.do("sit", seat="crimson-spymaster")
    assert host.match["deadline"] == pytest.approx(clock.now().timestamp() + 15)


def test_a_bot_takes_the_seat_that_a_new_spymaster_leaves(site, clock):
    host = with_bots(site, "crimson-guesser")
    host.start()
    host.do("sit", seat="crimson-spymaster")
    assert [len(position["members"]) for position in host.room["seating"]] == [1, 1, 1, 1]


@pytest.mark.parametrize(("by", "waits"), [(None, 60), ("me", 600)])
def test_a_duet_bot_leaves_the_first_clue_to_its_partner(site, clock, by, waits):
    host = with_bots(site, "crimson", "duet")
    host.start()
    if by:
        host.do("first_clue", by=by)
    wait(clock, seconds=waits - 2)
    assert host.sync().match["bot_may_open"]
    let_bots_play(clock, lambda: host.sync().view["giver"] == "indigo" or clock.advance(seconds=1))
    assert host.ask("first_clue", by="me")["code"] == "stale"


def test_a_duet_bot_starts_at_once_when_asked(site, clock):
    host = with_bots(site, "crimson", "duet")
    host.start()
    host.do("first_clue", by="bot")
    let_bots_play(clock, lambda: host.sync().view["giver"] == "indigo")


@pytest.mark.parametrize(("quick", "beat"), [(True, 0.3), (False, 1.2)])
def test_the_host_sets_the_bots_pace(site, clock, quick, beat):
    host = with_bots(site, "indigo-guesser")
    host.do("pace_bots", quick=quick)
    host.start()
    assert (Room.objects.get().due_at - clock.now()).total_seconds() == beat


def test_a_bot_tells_only_its_team_how_sure_it_is_and_why_only_in_the_recap(site, clock):
    host = with_bots(site, "crimson-guesser")
    host.do("add_bot", seat="crimson-guesser")
    rival = site.visitor("Ben").enter(host.code)
    rival.do("sit", seat="indigo-guesser")
    crimson_starts(host)
    let_bots_play(clock, lambda: host.sync().view["picks"])
    ((pick,), (doubt,)) = host.view["picks"], host.match["bots_picks"]
    assert doubt.items() > pick.items()
    assert 5 <= doubt["sure"] <= 95
    assert rival.sync().match["bots_picks"] == []

    remarks = list(Move.objects.filter(remark__isnull=False).values_list("remark", flat=True))
    assert len(remarks) == 2
    host.guess(game().key.index("black"))
    assert [each for each in remarks if each in str(host.frames)] == []
    recap = unescape(host.visitor.get(host.match["outcome"]["recap"]).text)
    assert [each for each in remarks if each not in recap] == []
