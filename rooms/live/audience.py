"""The watchers of one watch-only link, in one process.

They may be a thousand to a handful of players, and all see the same. So no move is pushed to them.
The audience looks for changes a few times a second, and tells a few sockets at a time, between
the players' commands.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from typing import Protocol

from rooms.live import protocol

Parts = Mapping[str, str]

ROUND_PAUSE_SECONDS = 0.2
# A move waits for one batch at most, and the pause leaves most of the time to other rooms.
BATCH_SIZE = 10
BATCH_PAUSE_SECONDS = 0.004
# With a round on top, this is still sooner than a client would ask.
PULSE_SECONDS = 2


class Listener(Protocol):
    version: int  # Of the last view that it was sent; 0 if it needs a whole one.
    pulse_from: float

    async def send(self, text_data: str) -> None: ...

    async def shut_out(self) -> None: ...


class Audience:
    def __init__(
        self, parts: Callable[[], Parts | None], wait_turn: Callable[[], Awaitable[None]]
    ) -> None:
        """`parts` gives None once the link has ended. `wait_turn` lets the players go first."""
        self.listeners: set[Listener] = set()
        self._parts, self._wait_turn = parts, wait_turn
        self._shown: Parts = {}
        self._changed: Parts = {}
        self._version = 0

    @property
    def has_ended(self) -> bool:
        return self._parts() is None

    async def tell(self) -> None:
        """One round: bring everyone to the latest view, however many changes that skips."""
        parts = self._parts()
        if parts is not None and parts != self._shown:
            self._changed = {name: p for name, p in parts.items() if self._shown.get(name) != p}
            self._shown, self._version = parts, self._version + 1
        quiet_before = time.monotonic() - PULSE_SECONDS
        due = [
            each
            for each in self.listeners
            if parts is None or each.version != self._version or each.pulse_from <= quiet_before
        ]
        for start in range(0, len(due), BATCH_SIZE):
            await self._wait_turn()
            batch = due[start : start + BATCH_SIZE]
            if parts is None:
                for listener in batch:
                    await listener.shut_out()
            else:
                await self._send(batch)
            await asyncio.sleep(BATCH_PAUSE_SECONDS)

    async def _send(self, batch: list[Listener]) -> None:
        """Each batch has frames of its own, since a frame says what the time is."""
        frames = {version: self._frame_after(version) for version in {e.version for e in batch}}
        for listener, frame in [(each, frames[each.version]) for each in batch]:
            listener.version = self._version
            await listener.send(frame)

    def _frame_after(self, version: int) -> str:
        if version == self._version:
            return protocol.pong_frame(version)
        if version and version + 1 == self._version:
            return protocol.view_frame(self._version, self._changed)
        return protocol.view_frame(self._version, {**self._shown, "whole": "true"})
