"""Letting sockets in a few at a time, so that a rush can't hold up those already playing."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from rooms.live.feed import Watcher

# Each is a short job, and there are more threads than this, so that a move finds one free.
AT_ONCE = 2


class Door:
    def __init__(self) -> None:
        self.waiting: set[Watcher] = set()
        self._places = asyncio.Semaphore(AT_ONCE)

    @asynccontextmanager
    async def turn_of(self, watcher: Watcher) -> AsyncIterator[None]:
        self.waiting.add(watcher)
        try:
            async with self._places:
                yield
        finally:
            self.waiting.discard(watcher)
