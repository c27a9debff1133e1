"""A client of the room protocol, written from docs/protocol.md."""

import json
import secrets

from websockets.exceptions import ConnectionClosed

from tests.support.waiting import PATIENCE


class Socket:
    def __init__(self, visitor, code, *, url=None, origin=None, suffix="", kind="r"):
        self.visitor = visitor
        self.code = code
        self.frames = []
        self.room = self.you = self.match = self.chat = None
        url = url or visitor.site.url
        cookies = "; ".join(f"{each.name}={each.value}" for each in visitor.http.cookies.jar)
        self.connection = visitor.site.open_connection(
            f"{url.replace('http', 'ws', 1)}/ws/v1/{kind}/{code}/{suffix}",
            {"Origin": origin or url, "Cookie": cookies},
        )

    @property
    def view(self):
        return self.match["view"]

    @property
    def number(self):
        return self.you["number"]

    @property
    def seat(self):
        return self.you["seat"]

    def receive(self):
        frame = json.loads(self.connection.recv(PATIENCE))
        self.frames.append(frame)
        for part in frame.keys() & {"room", "you", "match", "chat"}:
            setattr(self, part, frame[part])
        if change := frame.get("new_chat"):
            kept = [line for place, line in enumerate(self.chat) if place not in change["drop"]]
            self.chat = kept + change["add"]
        return frame

    def until(self, condition):
        while not condition():
            self.receive()

    def next_frame(self, *types):
        while (frame := self.receive())["type"] not in types:
            pass
        return frame

    def sync(self):
        """Take in everything that the server has to show."""
        self.connection.send('{"type": "sync"}')
        self.connection.send('{"type": "ping"}')
        self.next_frame("pong")
        return self

    def send(self, type, **fields):  # noqa: A002
        command = {"type": type, "id": secrets.token_hex(6), **fields}
        self.connection.send(json.dumps(command))
        return command

    def answer(self):
        return self.next_frame("ack", "refusal")

    def ask(self, type, **fields):  # noqa: A002
        self.send(type, **fields)
        return self.answer()

    def do(self, type, **fields):  # noqa: A002
        answer = self.ask(type, **fields)
        assert answer["type"] == "ack", answer

    def start(self):
        self.do("start", after=self.sync().room["matches_played"])

    def move_fields(self, name, **fields):
        return {"step": self.sync().match["step"], "action": {"type": name, **fields}}

    def try_move(self, name, **fields):
        return self.ask("move", **self.move_fields(name, **fields))

    def move(self, name, **fields):
        self.do("move", **self.move_fields(name, **fields))

    def guess(self, card):
        self.move("pick", card=card)
        self.move("lock", card=card)

    def close_code(self):
        """Wait for the server to close the socket."""
        try:
            self.until(lambda: False)
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def close(self):
        self.connection.close()
