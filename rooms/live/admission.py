"""Checking new sockets a few at a time, so that a rush can't hold up those already playing.

Sockets that wait for the same room are checked as a batch, and so come online in one transaction.
"""

import asyncio
from collections.abc import Callable

from rooms.live.feed import Watcher
from rooms.live.threads import in_thread
from rooms.models import Member

# Each is a short job, and there are more threads than this, so that a move finds one free.
BATCHES_AT_ONCE = 2
BATCH_SIZE = 12

Check = Callable[[], Member | None]


class _Batch:
    results: asyncio.Task[dict[Watcher, Member | None]]

    def __init__(self) -> None:
        self.checks: dict[Watcher, Check] = {}


class AdmissionQueue:
    def __init__(self) -> None:
        self.waiting: set[Watcher] = set()
        self._running = asyncio.Semaphore(BATCHES_AT_ONCE)
        self._open_batches: dict[str, _Batch] = {}

    async def admit(self, watcher: Watcher, room_code: str, check: Check) -> Member | None:
        """What `check` finds, on a thread, once it is this watcher's turn."""
        batch = self._open_batches.get(room_code)
        if batch is None or len(batch.checks) >= BATCH_SIZE:
            batch = self._open_batches[room_code] = _Batch()
            batch.results = asyncio.create_task(self._run(room_code, batch))
        batch.checks[watcher] = check
        self.waiting.add(watcher)
        try:
            return (await asyncio.shield(batch.results))[watcher]
        finally:
            self.waiting.discard(watcher)
            del batch.checks[watcher]

    async def _run(self, room_code: str, batch: _Batch) -> dict[Watcher, Member | None]:
        async with self._running:
            if self._open_batches.get(room_code) is batch:
                del self._open_batches[room_code]
            checks = dict(batch.checks)
            return await in_thread(lambda: {each: check() for each, check in checks.items()})
