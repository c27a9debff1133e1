"""Many rooms on one server, moving in rotation."""

import asyncio
from collections import Counter, deque
from time import perf_counter

from tests.benchmarks.load.clients import LoadFailure
from tests.benchmarks.load.room import Room

CONNECTING_AT_ONCE = 8


class Crowd:
    """Each way to play returns every move's seconds from its sending to its last viewer."""

    def __init__(self, seed=0):
        self.rooms = []
        self.played = Counter()
        self._seed = seed
        self._resting = deque()

    def __enter__(self):
        return self

    def __exit__(self, error_type, *_):
        for room in self.rooms:
            for client in room.clients:
                client.close()
        for room in self.rooms if error_type is None else ():
            room.check()

    @property
    def sockets(self):
        return sum(len(room.clients) for room in self.rooms)

    async def admit(self, parties):
        """Connect a room for each list of clients."""
        first = len(self.rooms)
        rooms = [Room(each, f"{self._seed}.{n}") for n, each in enumerate(parties, first)]
        self.rooms += rooms
        waiting = iter(rooms)

        async def connect():
            for room in waiting:
                await room.connect()

        await asyncio.gather(*(connect() for _ in range(CONNECTING_AT_ONCE)))
        self._resting.extend(rooms)

    async def play_flat_out(self, seconds, in_flight):
        """Keep that many moves under way, each in a different room."""
        end, latencies = perf_counter() + seconds, []

        async def play():
            while perf_counter() < end:
                latencies.append(await self._move())

        await asyncio.gather(*(play() for _ in range(min(in_flight, len(self._resting)))))
        return latencies

    async def play_steadily(self, seconds, rate):
        """Send on the beat, whether or not earlier moves have been answered."""
        start, moves = perf_counter(), []
        for beat in range(round(seconds * rate)):
            await asyncio.sleep(start + beat / rate - perf_counter())
            moves.append(asyncio.create_task(self._move()))
        return await asyncio.gather(*moves)

    async def _move(self):
        if not self._resting:
            raise LoadFailure("Every room is still waiting for its last move.")
        room = self._resting.popleft()
        name, seconds = await room.move()
        self.played[name] += 1
        self._resting.append(room)
        return seconds
