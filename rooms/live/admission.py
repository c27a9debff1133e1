"""Checking new sockets a few at a time, so that a rush can't hold up those already playing.

Sockets that wait for the same room are checked as a batch, and so come online in one transaction.
"""

import asyncio
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from rooms.live.threads import in_thread

# Each is a short job, and there are more threads than this, so that a move finds one free.
BATCHES_AT_ONCE = 2
BATCH_SIZE = 12

Found = TypeVar("Found")


class Waiter(Protocol):
    pulse_from: float

    async def pulse(self) -> None: ...


class _Batch:
    results: asyncio.Task[dict[Waiter, Any]]

    def __init__(self) -> None:
        self.checks: dict[Waiter, Callable[[], Any]] = {}


class AdmissionQueue:
    def __init__(self) -> None:
        self.waiting: set[Waiter] = set()
        self._running = asyncio.Semaphore(BATCHES_AT_ONCE)
        self._open_batches: dict[str, _Batch] = {}

    async def admit(self, waiter: Waiter, room_code: str, check: Callable[[], Found]) -> Found:
        """What `check` finds, on a thread, once it is this waiter's turn."""
        batch = self._open_batches.get(room_code)
        if batch is None or len(batch.checks) >= BATCH_SIZE:
            batch = self._open_batches[room_code] = _Batch()
            batch.results = asyncio.create_task(self._run(room_code, batch))
        batch.checks[waiter] = check
        self.waiting.add(waiter)
        try:
            found: Found = (await asyncio.shield(batch.results))[waiter]
            return found
        finally:
            self.waiting.discard(waiter)
            del batch.checks[waiter]

    async def _run(self, room_code: str, batch: _Batch) -> dict[Waiter, Any]:
        async with self._running:
            if self._open_batches.get(room_code) is batch:
                del self._open_batches[room_code]
            checks = dict(batch.checks)
            return await in_thread(lambda: {each: check() for each, check in checks.items()})
