"""The moments when everyone comes at once: a party, a deploy, and the Daily Board's midnight."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from time import perf_counter

import aiohttp
from picows import WSError

from tests.benchmarks.load.clients import PATIENCE, CluehouseClient, LoadFailure
from tests.benchmarks.load.crowd import Crowd
from tests.benchmarks.load.meter import Meter, percentile_ms
from tests.benchmarks.load.room import Room
from tests.benchmarks.load.sides import PLAYERS
from tests.support.site import Site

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


def joins_at_once(side, count):
    """Each posts the form, loads the room's page and opens a socket."""
    with Site(side.url) as site, ThreadPoolExecutor(count) as threads:
        codes = [site.visitor().create_room() for _ in range(count // PLAYERS)]
        visitors = [site.visitor(f"Guest {number}") for number in range(count)]
        tokens = [visitor.form_token() for visitor in visitors]
        with Meter(side.processes) as meter:
            joins = [
                threads.submit(visitor.enter, codes[n % len(codes)], csrfmiddlewaretoken=tokens[n])
                for n, visitor in enumerate(visitors)
            ]
            joined = sum(join.exception() is None for join in joins)
    return {"joined": joined, "seconds": meter.seconds, **_cpu_ms_each(meter, count)}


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


async def midnight(side, visits, seconds=60, files=((), ()), patience=5 * PATIENCE):
    """Each newcomer loads the page, presses Play, loads the board and gets its first view.

    `files` are what they fetch after the first page, and after the second. The rush is cut short
    `patience` seconds after the last arrives. Whoever has no board by then counts as having had it
    at that moment, so with any `unserved` the waits are too low.
    """

    async def visit(number):
        await asyncio.sleep(arrivals[number] - perf_counter())
        # An address each, since one may make only so many guests.
        address = f"127.1.{number // 250}.{number % 250 + 1}"
        connector = aiohttp.TCPConnector(local_addr=(address, 0), ssl=False)
        jar = aiohttp.CookieJar(unsafe=True)  # It is "unsafe" to keep those of an IP address.
        async with aiohttp.ClientSession(
            side.url,
            connector=connector,
            cookie_jar=jar,
            headers={"Origin": side.url},
            raise_for_status=True,
        ) as http:
            token = TOKEN.search(await _page(http, http.get("/daily/"), files[0]))[1]
            play = http.post("/daily/play/", data={"csrfmiddlewaretoken": token})
            code = SOCKET.search(await _page(http, play, files[1]))[1]
        client = _FirstView(side.url, code, "; ".join(f"{each.key}={each.value}" for each in jar))
        clients.append(client)
        await client.open()
        await client.shown.wait()
        served[number] = perf_counter()

    clients, served = [], {}
    with Meter(side.processes) as meter:
        began = perf_counter()
        arrivals = [began + number * seconds / visits for number in range(visits)]
        visiting = [asyncio.create_task(visit(number)) for number in range(visits)]
        done, waiting = await asyncio.wait(visiting, timeout=seconds + patience)
        ended = perf_counter()
    for each in waiting:
        each.cancel()
    await asyncio.gather(*waiting, return_exceptions=True)
    for client in clients:
        client.close()
    failures = [each.exception() for each in done] + [client.failure for client in clients]
    # A server that is far behind may also turn some away, and they are among the unserved.
    if not waiting and (failure := next(filter(None, failures), None)):
        raise LoadFailure(failure)
    waits = [served.get(number, ended) - arrived for number, arrived in enumerate(arrivals)]
    return {
        "seconds": meter.seconds,
        "p50_wait_s": percentile_ms(waits, 50) / 1000,
        "worst_wait_s": max(waits),
        "unserved": visits - len(served),
        **({} if waiting else _cpu_ms_each(meter, visits)),
    }


async def _page(http, request, files):
    async with request as response:
        page = await response.text()
    for file in files:
        async with http.get(file, auto_decompress=False) as response:
            await response.read()
    return page


def _cpu_ms_each(meter, count):
    names = [name for name in ("server", "postgres", "proxy", "generator") if name in meter.cpu]
    return {f"{name}_cpu_ms": 1000 * meter.cpu[name] / count for name in names}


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
