"""Players who keep a game going by themselves, and mend their sockets as the browser does."""

import asyncio
import json
import random
import secrets
import time
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.support.classic import CLUE

# As in connection.js.
PING_AFTER, GIVE_UP_AFTER, LONGEST_RETRY = 3.5, 8, 3


class Client:
    """It takes over from a Socket, stays with one Daphne, and never asks for a fresh view."""

    def __init__(self, socket, url):
        socket.close()
        self.code = socket.code
        self.number = socket.number
        self.view = {}
        self.is_live = False
        self.unanswered = None
        self.acknowledged = []
        self.lateness = []
        """For each deadline that it saw run out, the seconds until it was shown the next turn."""
        self._url = url
        self._cookies = "; ".join(f"{c.name}={c.value}" for c in socket.visitor.http.cookies.jar)
        self._connection = None
        self._failures = 0

    async def stay_connected(self):
        while True:
            with suppress(OSError, WebSocketException):
                async with connect(
                    f"{self._url.replace('http', 'ws', 1)}/ws/v1/r/{self.code}/",
                    origin=self._url,
                    additional_headers={"Cookie": self._cookies},
                    proxy=None,
                    open_timeout=GIVE_UP_AFTER,
                    close_timeout=0,
                ) as self._connection:
                    await self._listen()
            self.is_live = False
            pause = min(0.25 * 2**self._failures, LONGEST_RETRY)
            self._failures += 1
            await asyncio.sleep(pause * random.uniform(0.5, 1))

    async def _listen(self):
        while True:
            try:
                text = await asyncio.wait_for(self._connection.recv(), PING_AFTER)
            except TimeoutError:
                await self._write({"type": "ping"})
                text = await asyncio.wait_for(self._connection.recv(), GIVE_UP_AFTER - PING_AFTER)
            frame = json.loads(text)
            if frame["type"] == "view":
                await self._show(frame)
            elif self.unanswered and frame.get("id") == self.unanswered["id"]:
                if frame["type"] == "ack" and "action" in self.unanswered:
                    self.acknowledged.append(self.unanswered["action"])
                self.unanswered = None

    async def _show(self, frame):
        deadline = self.view["match"]["deadline"] if self.view else None
        self.view |= frame
        if deadline and deadline != self.view["match"]["deadline"]:
            self.lateness.append(time.time() - deadline)
        if not self.is_live:
            self.is_live, self._failures = True, 0
            if self.unanswered:
                await self._write(self.unanswered)

    async def _write(self, frame):
        with suppress(WebSocketException):
            await self._connection.send(json.dumps(frame))

    async def play(self, is_playing, pause):
        """Make a legal move about every `pause` seconds, whenever the event is set."""
        while True:
            await asyncio.sleep(pause * random.uniform(0.5, 1.5))
            is_free = is_playing.is_set() and self.view and not self.unanswered
            if is_free and (command := self._next_command()):
                self.unanswered = {"id": secrets.token_hex(6), **command}
                if self.is_live:
                    await self._write(self.unanswered)

    def _next_command(self):
        match = self.view["match"]
        if match["outcome"]:
            return {"type": "start", "after": match["number"]}
        if not match["your_turn"]:
            return None
        last = self.acknowledged[-1] if self.acknowledged else {}
        if self.view["you"]["seat"].endswith("spymaster"):
            action = {"type": "clue", "word": CLUE, "number": 2}
        elif last.get("type") == "pick":
            action = {"type": "lock", "card": last["card"]}
        else:
            hidden = [n for n, card in enumerate(match["view"]["cards"]) if not card["revealed"]]
            action = {"type": "pick", "card": random.choice(hidden)}
        return {"type": "move", "step": match["step"], "action": action}
