"""Games on PostgreSQL, Redis and Celery, with each room's players spread over two Daphnes."""

import json

import redis
from msgspec import msgpack

from rooms.snapshot.broadcast import snapshot_in
from tests.stack.rooms import (
    SpreadSocket,
    close_every_tab,
    reconnect,
    redis_channel,
    spread_room,
    timeouts,
)
from tests.support.accounts import second_device, sign_up
from tests.support.classic import ClassicMatch
from tests.support.waiting import PATIENCE, wait_until

TIMERS = {"clue_seconds": 600, "guess_seconds": 600}


def test_players_on_different_daphnes_finish_a_game(stack, site):
    sockets = spread_room(stack, site)

    ClassicMatch(sockets).win("crimson")

    assert [socket.match["outcome"]["team"] for socket in sockets] == ["crimson"] * 4


def test_in_a_third_game_celery_times_a_turn_out_with_nobody_connected(stack, site):
    sockets = spread_room(stack, site, **TIMERS)
    for _ in range(2):
        ClassicMatch(sockets).win("crimson")
    match = ClassicMatch(sockets)
    match.give_clue()
    team, guesser, card = match.team, match.guesser, match.cards("black")[0]
    guesser.move("pick", card=card)
    late_guess = guesser.move_fields("lock", card=card)
    close_every_tab(stack, sockets)

    stack.move_deadline(guesser.code)

    wait_until(lambda: timeouts(stack, guesser.code))
    [guesser] = reconnect(stack, [guesser])
    assert guesser.ask("move", **late_guess)["type"] == "refusal"
    assert guesser.sync().view["team"] != team
    assert timeouts(stack, guesser.code) == 1


def test_a_watched_turn_times_out_without_celery(stack, site):
    sockets = spread_room(stack, site, **TIMERS)
    team = ClassicMatch(sockets).team
    stack.beat.stop()

    stack.move_deadline(sockets[0].code)

    for socket in sockets:
        socket.until(lambda socket=socket: socket.view["team"] != team)
    assert timeouts(stack, socket.code) == 1


def test_a_timed_series_outlasts_every_process_and_a_guests_move_to_an_account(stack, site):
    sockets = spread_room(stack, site, series_target=2, **TIMERS)
    ClassicMatch(sockets).win("indigo")
    seats = [(socket.number, socket.seat) for socket in sockets]

    stack.stop()
    stack.start()

    host = sockets[0]
    sockets = reconnect(stack, sockets)
    laptop = second_device(sign_up(host.visitor))
    sockets[0] = SpreadSocket(stack, stack.daphnes[1], laptop, host.code)
    assert sockets[0].room["series"]["wins"] == {"crimson": 0, "indigo": 1}
    assert [(socket.number, socket.seat) for socket in sockets] == seats
    match = ClassicMatch(sockets)
    stack.move_deadline(sockets[0].code)
    wait_until(lambda: timeouts(stack, sockets[0].code))
    for socket in sockets:
        socket.until(lambda socket=socket: len(socket.view["turns"]) == 2)
    match.win("indigo")
    assert [socket.sync().room["series"]["winner"] for socket in sockets] == ["indigo"] * 4


def test_moves_made_while_redis_is_busy_are_all_published_in_order(stack, site):
    match = ClassicMatch(spread_room(stack, site))
    match.give_clue()
    guesser = match.guesser
    picks = [guesser.move_fields("pick", card=card) for card in range(5)]

    with redis.from_url(stack.redis_url) as server, server.pubsub() as listener:
        listener.subscribe(redis_channel(stack, guesser.code))
        assert listener.get_message(timeout=PATIENCE)["type"] == "subscribe"
        server.client_pause(PATIENCE * 1000, all=False)
        for pick in picks:
            guesser.do("move", **pick)
        server.client_unpause()
        heard = [listener.get_message(timeout=PATIENCE)["data"] for _ in picks]

    views = [snapshot_in(msgpack.decode(each)).matches[guesser.seat] for each in heard]
    assert [json.loads(view)["view"]["picks"][0]["card"] for view in views] == [0, 1, 2, 3, 4]
