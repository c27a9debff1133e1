"""Letting sockets in a few at a time, so that a rush can't hold up those already playing.

Those who wait for the same room go in as a party, and so come online in one transaction.
"""

import asyncio
from collections.abc import Callable

from rooms.live.feed import Watcher
from rooms.live.threads import in_thread
from rooms.models import Member

# Each is a short job, and there are more threads than this, so that a move finds one free.
AT_ONCE = 2
LARGEST_PARTY = 12

Check = Callable[[], Member | None]


class Door:
    def __init__(self) -> None:
        self.waiting: set[Watcher] = set()
        self._places = asyncio.Semaphore(AT_ONCE)
        self._gathering: dict[str, _Party] = {}

    async def admit(self, watcher: Watcher, room_code: str, check: Check) -> Member | None:
        """What `check` finds, on a thread, once it is this watcher's turn."""
        party = self._gathering.get(room_code)
        if party is None or len(party.checks) >= LARGEST_PARTY:
            party = self._gathering[room_code] = _Party()
            party.entry = asyncio.create_task(self._let_in(room_code, party))
        party.checks[watcher] = check
        self.waiting.add(watcher)
        try:
            return (await asyncio.shield(party.entry))[watcher]
        finally:
            self.waiting.discard(watcher)
            del party.checks[watcher]

    async def _let_in(self, room_code: str, party: "_Party") -> dict[Watcher, Member | None]:
        async with self._places:
            if self._gathering.get(room_code) is party:
                del self._gathering[room_code]
            checks = dict(party.checks)
            return await in_thread(lambda: {each: check() for each, check in checks.items()})


class _Party:
    entry: asyncio.Task[dict[Watcher, Member | None]]

    def __init__(self) -> None:
        self.checks: dict[Watcher, Check] = {}
