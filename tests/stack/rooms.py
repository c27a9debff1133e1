"""Rooms whose players are spread over the Daphnes."""

from itertools import cycle


def reconnect(stack, sockets):
    """The same players on new sockets, with the Daphnes taking them in turn."""
    for socket in sockets:
        socket.close()
    return [
        socket.visitor.connect(socket.code, url=daphne.url)
        for socket, daphne in zip(sockets, cycle(stack.daphnes))
    ]


def spread_room(stack, site, players=4, **settings):
    return reconnect(stack, site.room(players, **settings))


def timeouts(stack, code):
    return stack.moves(code).count({"type": "timeout"})
