"""The two moments when everyone comes at once: a deploy, and the Daily Board's midnight."""

import asyncio
import re
from contextlib import suppress
from random import Random
from time import perf_counter

import httpx
from picows import WSError

from tests.benchmarks.load.clients import PATIENCE, CluehouseClient, LoadFailure
from tests.benchmarks.load.crowd import Crowd
from tests.benchmarks.load.meter import Meter, percentile_ms
from tests.benchmarks.load.room import Room

FIRST_RETRY, LONGEST_RETRY = 0.25, 3  # Seconds, as in connection.js.
TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="(\w+)"')
SOCKET = re.compile(r'data-socket="/ws/v1/r/(\w+)/"')


class ReturningClient(CluehouseClient):
    """It has lost its socket, and tries again as the browser does."""

    async def open(self):
        random, longest = Random(self.cookie), FIRST_RETRY
        while True:
            await asyncio.sleep(longest * random.random())
            with suppress(OSError, WSError):
                return await super().open()
            longest = min(2 * longest, LONGEST_RETRY)


async def deploy(side, rooms):
    """The server is restarted. A room is playing again once all 8 have seen a new move."""

    async def play_again(code, cookies):
        room = Room([ReturningClient(side.url, code, cookie) for cookie in cookies], code)
        returned.rooms.append(room)
        await room.connect(together=True)
        _, seconds = await room.move()
        return perf_counter(), seconds

    with Crowd() as crowd:
        await crowd.admit(side.parties()[:rooms])
        began = perf_counter()
        await asyncio.to_thread(side.server.stop)
        for room in crowd.rooms:
            room.failure = None
    stopped = perf_counter()
    with Crowd() as returned:
        playing = asyncio.gather(*(play_again(*room) for room in side.rooms[:rooms]))
        await asyncio.to_thread(side.server.start)
        ready = perf_counter()
        moments, moves = zip(*await playing, strict=True)
    return {
        "stopping_s": stopped - began,
        "starting_s": ready - stopped,
        "all_playing_s": max(moments) - ready,
        "p50_move_ms": percentile_ms(moves, 50),
        "worst_move_ms": 1000 * max(moves),
    }


async def midnight(side, visits, seconds=60):
    """Each newcomer loads the page, presses Play, loads the board and gets its first view."""

    async def visit(number):
        await asyncio.sleep(began + number * seconds / visits - perf_counter())
        arrived = perf_counter()
        # An address each, since one may make only so many guests.
        address = f"127.1.{number // 250}.{number % 250 + 1}"
        transport = httpx.AsyncHTTPTransport(local_address=address, verify=no_tls)
        async with httpx.AsyncClient(
            base_url=side.url, transport=transport, timeout=5 * PATIENCE, follow_redirects=True
        ) as http:
            token = TOKEN.search((await http.get("/daily/")).raise_for_status().text)[1]
            board = await http.post("/daily/play/", data={"csrfmiddlewaretoken": token})
            code = SOCKET.search(board.raise_for_status().text)[1]
            cookie = f"sessionid={http.cookies['sessionid']}"
        client = _FirstView(side.url, code, cookie)
        clients.append(client)
        await client.open()
        await asyncio.wait_for(client.shown.wait(), PATIENCE)
        return perf_counter() - arrived

    no_tls, clients = httpx.create_ssl_context(verify=False), []
    with Meter(side.processes) as meter:
        began = perf_counter()
        waits = await asyncio.gather(*map(visit, range(visits)))
    for client in clients:
        client.close()
    if failure := next((client.failure for client in clients if client.failure), None):
        raise LoadFailure(failure)
    return {
        "seconds": meter.seconds,
        "p50_wait_s": percentile_ms(waits, 50) / 1000,
        "worst_wait_s": max(waits),
        **{f"{name}_cpu_ms": 1000 * meter.cpu[name] / visits for name in ("server", "postgres")},
    }


class _FirstView(CluehouseClient):
    """Alone in its room, so it is its own."""

    def __init__(self, *where):
        super().__init__(*where)
        self.room, self.failure, self.shown = self, None, asyncio.Event()

    def read(self, payload):
        self.note_heard()
        if payload.startswith(b'{"type":"view"'):
            self.shown.set()

    def fail(self, reason):
        self.failure = reason
