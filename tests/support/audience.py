"""Recording all that a room's members receive, so that two matches can be compared."""

import re
from dataclasses import replace
from random import Random


class Audience:
    """A room's players, then a spectator, then a big screen."""

    def __init__(self, site, players):
        self.code = players[0].code
        watcher = site.visitor().enter(self.code, watch="")
        screen = players[0].visitor.connect(self.code, suffix="screen/")
        self.sockets = [*players, watcher, screen]
        for socket in self.sockets:
            socket.sync().frames.clear()

    def deal(self, monkeypatch, engine, altered):
        """Start the match that is always dealt here, as `altered` changes it."""
        deal = engine.deal

        def rigged(setup, _):
            dealt = deal(replace(setup, memory={"last-start": ("indigo",)}), Random(1))
            return replace(dealt, game=altered(dealt.game))

        with monkeypatch.context() as patch:
            patch.setattr(engine, "deal", rigged)
            self.sockets[0].start()
        self._catch_up()

    def at(self, seat):
        return next(socket for socket in self.sockets[:-1] if socket.seat == seat)

    def move(self, seat, name, **fields):
        self.at(seat).move(name, **fields)
        self._catch_up()

    def guess(self, seat, card):
        self.move(seat, "pick", card=card)
        self.move(seat, "lock", card=card)

    def say(self, seat, text, channel):
        self.at(seat).do("chat", text=text, channel=channel)
        self._catch_up()

    def received(self):
        """Frames and page by seat, less what differs between any two rooms."""
        *members, screen = self.sockets
        named = {socket.seat or "spectator": socket for socket in members} | {"screen": screen}
        return {name: self._received_by(socket) for name, socket in named.items()}

    def _received_by(self, socket):
        code = self.code
        frames = [{**frame, "id": None} for frame in socket.frames]
        page = socket.visitor.get(f"/r/{code}/").text
        return frames, re.sub(f'{code}|{code[:5]}-{code[5:]}|value="\\w{{64}}"', "", page)

    def _catch_up(self):
        for socket in self.sockets:
            socket.sync()


def who_can_tell(one, other):
    """The seats that were sent something different in two recordings."""
    return {seat for seat in one if one[seat] != other[seat]}
