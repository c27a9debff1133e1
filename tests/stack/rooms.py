"""Rooms whose players are spread over the Daphnes."""

import json
from itertools import cycle

import redis

from games.rules.classic import Classic
from tests.support.sockets import Socket
from tests.support.waiting import wait_until


class SpreadSocket(Socket):
    """Its `sync` also waits for moves that are on their way from another process."""

    def __init__(self, installation, server, visitor, code):
        super().__init__(visitor, code, url=server.url)
        visitor.site.callback(self.close)
        self._installation = installation
        self.until(lambda: self.room)

    def sync(self):
        wait_until(self._is_up_to_date)
        return self

    def _is_up_to_date(self):
        super().sync()
        state = stored_games(self._installation).get(self.code)
        return state is None or (self.match and self.view == true_view(state, self.seat))


def stored_games(installation):
    """Each room's game on the table, as text, by the room's code."""
    rows = installation.query(
        "SELECT code, CAST(state AS text) FROM rooms_room JOIN rooms_match m ON m.id = match_id"
    )
    return dict(rows)


def true_view(state, seat):
    return json.loads(json.dumps(Classic.load(json.loads(state)).view(seat)))


def reconnect(stack, sockets):
    """The same players on new sockets, with the Daphnes taking them in turn."""
    for socket in sockets:
        socket.close()
    return [
        SpreadSocket(stack, daphne, socket.visitor, socket.code)
        for socket, daphne in zip(sockets, cycle(stack.daphnes))
    ]


def spread_room(stack, site, players=4, **settings):
    return reconnect(stack, site.room(players, **settings))


def close_every_tab(stack, sockets):
    for socket in sockets:
        socket.close()
    online = (
        "SELECT 1 FROM rooms_member JOIN rooms_room r ON r.id = room_id"
        " WHERE is_online AND code = %s"
    )
    wait_until(lambda: not stack.query(online, sockets[0].code))


def redis_channel(stack, code):
    """Once a server has subscribed to it."""
    [(room_id,)] = stack.query("SELECT id FROM rooms_room WHERE code = %s", code)
    with redis.from_url(stack.redis_url) as server:
        wait_until(lambda: server.pubsub_channels(f"*room.{room_id}"))
        [channel] = server.pubsub_channels(f"*room.{room_id}")
    return channel


def timeouts(stack, code):
    return stack.moves(code).count({"type": "timeout"})
