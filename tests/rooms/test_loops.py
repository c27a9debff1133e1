"""A command in a loop costs no more the hundredth time. tests.benchmarks.growth times them all."""

import pytest
from django.core.cache import cache
from django.db import connection
from django.db.models.signals import post_init

from rooms.models import Match, Member, Message, Move
from tests.support.classic import CLUE
from tests.support.direct import direct_room, on_turn


@pytest.fixture(autouse=True)
def _fresh(db, clock, static_files):
    cache.clear()


def members_read(act):
    read = []

    def note(**signal):
        read.append(signal)

    post_init.connect(note, Member)
    try:
        act()
    finally:
        post_init.disconnect(note, Member)
    return len(read)


def database_steps(act):
    """SQLite counts the steps of its own programs, so a scan shows whatever the clock says."""
    steps = []
    connection.connection.set_progress_handler(lambda: steps.append(None), 1)
    try:
        act()
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(steps)


def add_departed(host, count):
    first, same = host.newest_member() + 1, {"device": host.member, "seen_at": host.member.seen_at}
    Member.objects.bulk_create(
        Member(room_id=host.member.room_id, number=n, name=f"Gone {n}", status="left", **same)
        for n in range(first, first + count)
    )


@pytest.mark.parametrize("measure", [members_read, database_steps])
def test_adding_a_player_costs_the_same_however_many_have_left(measure):
    (host,) = direct_room(1)

    def add_and_drop():
        host.do("add_player", name=f"Player {host.newest_member()}")
        host.do("drop_player", member=host.newest_member())

    add_departed(host, 50)
    early = measure(add_and_drop)
    add_departed(host, 450)
    assert measure(add_and_drop) <= 1.05 * early


def test_adding_a_bot_costs_the_same_however_many_have_left():
    (host,) = direct_room(1)

    def add_and_kick():
        host.do("add_bot", seat="indigo-guesser")
        host.do("kick", member=host.newest_member())

    early = database_steps(add_and_kick)
    same = {"room": host.room, "seen_at": host.member.seen_at}
    Member.objects.bulk_create(
        Member(number=n, bot="hard", status="left", **same) for n in range(10, 310)
    )
    assert database_steps(add_and_kick) <= 1.1 * early


def test_a_player_who_comes_back_after_many_others_keeps_their_number(clock):
    (host,) = direct_room(1)
    host.do("add_player", name="Gran")
    add_departed(host, 100)
    clock.advance(seconds=1)
    host.do("drop_player", member=2)
    host.do("add_player", name="GRAN")
    assert Member.objects.get(number=2).is_present


def test_a_teams_chat_costs_the_same_however_long_it_is():
    players = direct_room(4, "express")
    host = players[0]
    host.start()
    host.member.refresh_from_db()
    channel = next(
        each.private_chat for each in host.game()[1].seats if each.key == host.member.seat
    )
    line = {"room": host.room, "match": host.room.match, "channel": channel, "member": host.member}

    def steps_after(count):
        sent_at = host.member.seen_at
        Message.objects.bulk_create(Message(**line, sent_at=sent_at) for _ in range(count))
        return database_steps(lambda: host.do("chat", text="Hello", channel=channel))

    early = steps_after(60)
    assert steps_after(440) <= 1.05 * early


def test_a_match_seats_nobody_new_once_too_many_have_left_it(monkeypatch):
    monkeypatch.setattr("rooms.selectors.seats.MAX_LEFT_A_MATCH", 2, raising=False)
    host, *_, friend = direct_room()
    host.start()
    for _ in range(2):
        host.do("add_bot", seat="indigo-guesser")
        host.do("kick", member=host.newest_member())
    assert "have left this match" in host.ask("add_bot", seat="indigo-guesser").reason

    friend.member.refresh_from_db()
    friend.do("sit", seat="")
    friend.do("sit", seat=friend.member.seat)
    friend.do("leave")


def test_deals_that_nobody_played_leave_one_row():
    players = direct_room()
    host = players[0]
    for number in range(1, 7):
        host.start()
        if number == 3:
            on_turn(players, "spymaster").move("clue", word=CLUE, number=1)
        host.abandon()
    assert sorted(Match.objects.values_list("number", flat=True)) == [2, 3, 6]


def test_picks_past_the_limit_are_played_but_not_logged(monkeypatch):
    monkeypatch.setattr("rooms.services.play.MAX_PICKS_LOGGED", 3, raising=False)
    players = direct_room()
    players[0].start()
    on_turn(players, "spymaster").move("clue", word=CLUE, number=1)
    guesser = on_turn(players, "guesser")
    for card in range(6):
        guesser.move("pick", card=card)
    guesser.move("lock", card=5)
    assert guesser.game()[1].view("")["cards"][5]["revealed"]
    assert list(map(str, Move.objects.order_by("pk"))) == ["clue", "pick", "pick", "pick", "lock"]
