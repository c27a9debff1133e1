"""Break one part of an installation while games are going on, and see what it cost."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass
from itertools import cycle

from tests.stack.clients import Client
from tests.stack.rooms import stored_games, timeouts, true_view
from tests.support.classic import ClassicMatch
from tests.support.waiting import PATIENCE

SECONDS_A_MOVE = 0.3


@dataclass(frozen=True)
class Damage:
    acknowledged: int
    lost: int
    unasked: int
    """Stored moves beyond those acknowledged, which is how one applied twice would show."""
    expiries: list[int]
    """For each turn whose deadline fell in the outage."""
    seconds_to_true_state: float
    seconds_to_expiry: float


def clients_of(installation, sockets):
    daphnes = cycle(installation.daphnes)
    return [Client(socket, next(daphnes).url) for socket in sockets]


def dealt_room(site, **settings):
    return ClassicMatch(site.room(**settings)).sockets


def suffer(installation, site, part, how, *, rooms, outage):
    """`how` is "kill" or "stop". Of the timed rooms one is watched, and the rest are not."""
    games = [clients_of(installation, dealt_room(site)) for _ in range(rooms)]
    timed = [clients_of(installation, dealt_room(site, clue_seconds=600)) for _ in range(3)]
    return asyncio.run(_Trial(installation, games, timed).run(part, how, outage))


class _Trial:
    def __init__(self, installation, games, timed):
        self.installation = installation
        self.games = games
        self.players = [client for game in games for client in game]
        self.connected = self.players + timed[0]
        self.timed_codes = [room[0].code for room in timed]
        self.is_playing = asyncio.Event()

    async def run(self, part, how, outage):
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(each.stay_connected()) for each in self.connected]
            tasks += [
                group.create_task(each.play(self.is_playing, SECONDS_A_MOVE))
                for each in self.players
            ]
            await self._play_on()
            await asyncio.to_thread(self._interrupt, part, how, outage)
            # The truth must hold still to be compared with, so only unanswered moves go on.
            self.is_playing.clear()
            seconds = await asyncio.gather(
                seconds_until(self._all_see_the_truth), seconds_until(self._all_have_expired)
            )
            await self._play_on()
            self.is_playing.clear()
            await seconds_until(self._all_see_the_truth)
            for task in tasks:
                task.cancel()
        return self._damage(*seconds)

    def _interrupt(self, part, how, outage):
        for code in self.timed_codes:
            self.installation.move_deadline(code, seconds=min(outage, 2))
        getattr(part, how)()
        time.sleep(outage)
        part.start()

    async def _play_on(self):
        """Until every game has had a few more moves."""

        def counts():
            return [sum(len(client.acknowledged) for client in game) for game in self.games]

        before = counts()
        self.is_playing.set()
        await seconds_until(lambda: all(a + 4 <= b for a, b in zip(before, counts(), strict=True)))

    def _all_see_the_truth(self):
        if not all(client.is_live and not client.unanswered for client in self.connected):
            return False
        states = stored_games(self.installation)
        return all(_sees(client, states[client.code]) for client in self.connected)

    def _all_have_expired(self):
        return all(timeouts(self.installation, code) for code in self.timed_codes)

    def _damage(self, seconds_to_true_state, seconds_to_expiry):
        acknowledged = Counter(
            _key(client.code, action) for client in self.players for action in client.acknowledged
        )
        stored = Counter(
            _key(game[0].code, action)
            for game in self.games
            for action in self.installation.moves(game[0].code)
        )
        return Damage(
            acknowledged=acknowledged.total(),
            lost=(acknowledged - stored).total(),
            unasked=(stored - acknowledged).total(),
            expiries=[timeouts(self.installation, code) for code in self.timed_codes],
            seconds_to_true_state=seconds_to_true_state,
            seconds_to_expiry=seconds_to_expiry,
        )


def _key(code, action):
    return code, frozenset(action.items())


def _sees(client, state):
    truth = true_view(state, client.view["you"]["seat"])
    is_everyone_online = all(member["online"] for member in client.view["room"]["members"])
    return is_everyone_online and client.view["match"]["view"] == truth


async def seconds_until(condition):
    start = time.monotonic()
    while not await asyncio.to_thread(condition):
        assert time.monotonic() - start < PATIENCE, f"{condition.__qualname__} never came true."
        await asyncio.sleep(0.1)
    return time.monotonic() - start
