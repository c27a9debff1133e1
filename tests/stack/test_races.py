"""Commands that arrive at once through different Daphnes, so that only PostgreSQL orders them."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg

from tests.stack.rooms import SpreadSocket, spread_room, timeouts
from tests.support.classic import ClassicMatch
from tests.support.waiting import wait_until


@contextmanager
def starting_gate(stack, code, runners):
    """Hold the room's lock until that many transactions are waiting for it."""
    waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with psycopg.connect(stack.database_url) as database:
        database.execute("SELECT 1 FROM rooms_room WHERE code = %s FOR UPDATE", [code])
        yield
        wait_until(lambda: len(stack.query(waiting)) >= runners)


def two_tabs(stack, socket):
    return [SpreadSocket(stack, daphne, socket.visitor, socket.code) for daphne in stack.daphnes]


def race(stack, sockets, type, **fields):  # noqa: A002
    with starting_gate(stack, sockets[0].code, len(sockets)):
        for socket in sockets:
            socket.send(type, **fields)
    return [socket.answer()["type"] for socket in sockets]


def test_of_two_who_claim_the_spymasters_seat_one_sees_the_key(stack, site):
    match = ClassicMatch(spread_room(stack, site))
    code = match.spymaster.code
    match.at("indigo-spymaster").do("sit", seat="")
    claimants = []
    for name, daphne in zip(["Yan", "Zoe"], stack.daphnes, strict=True):
        visitor = site.visitor(name)
        visitor.join(code, watch="on")
        claimants.append(SpreadSocket(stack, daphne, visitor, code))

    answers = race(stack, claimants, "sit", seat="indigo-spymaster")

    assert sorted(answers) == ["ack", "refusal"]
    saw_the_key = [
        any(
            card["kind"]
            for frame in claimant.sync().frames
            if frame.get("match")
            for card in frame["match"]["view"]["cards"]
        )
        for claimant in claimants
    ]
    assert saw_the_key == [answer == "ack" for answer in answers]


def test_start_sent_twice_while_someone_joins_deals_once(stack, site):
    host = spread_room(stack, site)[0]
    tabs, latecomer = two_tabs(stack, host), site.visitor()

    with ThreadPoolExecutor() as threads, starting_gate(stack, host.code, 3):
        joined = threads.submit(latecomer.join, host.code)
        for tab in tabs:
            tab.send("start", after=0)

    assert sorted(tab.answer()["type"] for tab in tabs) == ["ack", "refusal"]
    assert joined.result().status_code == 200
    assert host.sync().room["matches_played"] == 1


def test_a_doubled_lock_end_turn_or_rematch_has_one_effect(stack, site):
    match = ClassicMatch(spread_room(stack, site))
    match.give_clue()
    card, guesser = match.cards(match.team)[0], match.guesser
    guesser.move("pick", card=card)
    tabs = two_tabs(stack, guesser)

    for action, fields in [("lock", {"card": card}), ("end_turn", {})]:
        answers = race(stack, tabs, "move", **guesser.move_fields(action, **fields))
        assert sorted(answers) == ["ack", "refusal"]
    stored = [move["type"] for move in stack.moves(guesser.code)]
    assert stored == ["clue", "pick", "lock", "end_turn"]

    match.win("crimson")
    assert sorted(race(stack, tabs, "start", after=1)) == ["ack", "refusal"]
    assert guesser.sync().room["matches_played"] == 2


def test_one_command_sent_to_both_daphnes_is_carried_out_once(stack, site):
    match = ClassicMatch(spread_room(stack, site))
    match.give_clue()
    pick = match.guesser.move_fields("pick", card=0)

    assert race(stack, two_tabs(stack, match.guesser), "move", id="same", **pick) == ["ack"] * 2
    assert [move["type"] for move in stack.moves(match.guesser.code)] == ["clue", "pick"]


def test_a_lock_that_races_the_deadline_ends_the_turn_once(stack, site):
    match = ClassicMatch(spread_room(stack, site, guess_seconds=600))
    match.give_clue()
    team, guesser, card = match.team, match.guesser, match.cards("bystander")[0]
    guesser.move("pick", card=card)
    lock, tabs = guesser.move_fields("lock", card=card), two_tabs(stack, guesser)

    stack.move_deadline(guesser.code, seconds=1)
    deadline = time.time() + 1
    # Both Daphnes, and the worker too, then find the turn overdue.
    with starting_gate(stack, guesser.code, 2):
        for tab in tabs:
            tab.send("move", **lock)
        wait_until(lambda: time.time() > deadline)

    assert [tab.answer()["type"] for tab in tabs] == ["refusal"] * 2
    assert timeouts(stack, guesser.code) == 1
    assert not guesser.sync().view["cards"][card]["revealed"]
    assert guesser.view["team"] != team
