"""Phones at an event, which go from page to page and mend their sockets as the browser does."""

import asyncio
import json
import re
import secrets
from contextlib import asynccontextmanager, suppress
from time import perf_counter

import httpx
import psycopg
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from tests.support.waiting import PATIENCE

TOKEN = re.compile(r'name="csrfmiddlewaretoken" value="(\w+)"')
SOCKET = re.compile(r'data-part="live" data-socket="([^"]+)"')
NOT_A_MEMBER = 4403
NO_TLS = httpx.create_ssl_context(verify=False)


class Phone:
    def __init__(self, url, name):
        self.url, self.name, self.view, self.received = url, name, {}, 0
        self.http = httpx.AsyncClient(
            base_url=url, follow_redirects=True, timeout=PATIENCE, verify=NO_TLS, trust_env=False
        )
        self.first_seen = {}  # When it first showed a table, and a match.
        self._connection, self._unanswered = None, {}

    async def submit(self, path, **fields):
        token = TOKEN.search((await self.http.get(path)).raise_for_status().text)[1]
        data = {"csrfmiddlewaretoken": token, "nickname": self.name, **fields}
        self.page = (await self.http.post(path, data=data)).raise_for_status()

    async def stay(self):
        while True:
            try:
                if path := await self._listen():
                    self.page = (await self.http.get(path)).raise_for_status()
            except (OSError, WebSocketException, httpx.TransportError):
                await asyncio.sleep(0.5)

    async def _listen(self):
        """Returns the path of the next page."""
        path, self.view = self.page.url.path, {}
        address = self.url.replace("http", "ws", 1) + SOCKET.search(self.page.text)[1]
        cookies = {"Cookie": f"sessionid={self.http.cookies['sessionid']}"}
        async with connect(
            address, origin=self.url, additional_headers=cookies, proxy=None, open_timeout=PATIENCE
        ) as self._connection:
            for command, _ in self._unanswered.values():
                await self._connection.send(command)
            with suppress(ConnectionClosed):
                async for text in self._connection:
                    self._take(text)
                    if self.view.get("you", {}).get("event", {}).get("table"):
                        return f"{path}table/"
        return path if self._connection.close_code == NOT_A_MEMBER else None

    def _take(self, text):
        frame = json.loads(text)
        self.received += len(text)
        if frame["type"] == "view":
            self.view |= frame
            self.first_seen.setdefault(self.view["room"]["kind"], perf_counter())
            if self.view["match"]:
                self.first_seen.setdefault("match", perf_counter())
        elif frame.get("id") in self._unanswered:
            self._unanswered.pop(frame["id"])[1].set_result(frame)

    async def do(self, type, **fields):  # noqa: A002
        """It is sent again on each new socket, until it is answered."""
        key, answer = secrets.token_hex(6), asyncio.get_running_loop().create_future()
        command = json.dumps({"type": type, "id": key, **fields})
        self._unanswered[key] = command, answer
        await self._connection.send(command)
        assert (await asyncio.wait_for(answer, 2 * PATIENCE))["type"] == "ack", answer.result()


async def until(condition):
    async with asyncio.timeout(2 * PATIENCE):
        while not condition():  # noqa: ASYNC110 - it watches many phones, and the database
            await asyncio.sleep(0.05)


@asynccontextmanager
async def gathered(url, people, *, game="classic", over_seconds=0, form="/events/new/"):
    """The host's phone, and the others. They come evenly over that time, from one address."""
    host, phones = Phone(url, "Host"), [Phone(url, f"Guest {n}") for n in range(people)]
    staying = []

    async def come(phone, path, after=0, **fields):
        await asyncio.sleep(after)
        began = perf_counter()
        await phone.submit(path, **fields)
        staying.append(asyncio.create_task(phone.stay()))
        await until(lambda: phone.view)
        phone.seconds_to_join = perf_counter() - began

    try:
        await come(host, form, game=game)
        path = host.page.url.path
        await asyncio.gather(
            *(come(each, path, n * over_seconds / people) for n, each in enumerate(phones))
        )
        yield host, phones
    finally:
        for task in staying:
            task.cancel()
        await asyncio.gather(*staying, return_exceptions=True)
        for phone in (host, *phones):
            await phone.http.aclose()


def tables_by_person(stack, code):
    """How many tables each of an event's players is at."""
    rows = stack.query(
        "SELECT (SELECT COUNT(*) FROM rooms_member c JOIN rooms_room t ON t.id = c.room_id"
        "        WHERE t.hall_id = h.id AND c.number = m.number AND c.status = 'present')"
        " FROM rooms_member m JOIN rooms_room h ON h.id = m.room_id"
        " WHERE h.code = %s AND m.id != h.host_id",
        code,
    )
    return [count for (count,) in rows]


@asynccontextmanager
async def killed_at(stack, process, operation):
    """`kill -9` it while it waits to INSERT or UPDATE the second table's row, then start it."""
    waiting = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"
    with psycopg.connect(stack.database_url, autocommit=True) as database:
        database.execute(
            "SELECT pg_advisory_lock(1);"
            " CREATE FUNCTION hold() RETURNS trigger LANGUAGE plpgsql"
            " AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NEW; END';"
            f" CREATE TRIGGER hold AFTER {operation} ON rooms_table"
            " FOR EACH ROW WHEN (NEW.number = 2) EXECUTE FUNCTION hold()"
        )
        try:
            yield
            await until(lambda: database.execute(waiting).fetchall())
            process.kill()
        finally:
            database.execute("SELECT pg_advisory_unlock(1)")
            database.execute("DROP FUNCTION hold CASCADE")
    await asyncio.to_thread(process.start)


async def start_through_two_crashes(stack, people):
    """The Daphne dies halfway through the seating, and the worker halfway through the deal.

    Returns how many tables each person is at, and how many matches each table was dealt.
    """
    async with gathered(stack.url, people) as (host, phones):
        code = host.page.url.path.split("/")[2]
        async with killed_at(stack, stack.daphnes[0], "INSERT"):
            starting = asyncio.create_task(host.do("start_round", after=0))
        await starting
        async with killed_at(stack, stack.worker, "UPDATE"):
            hall = "(SELECT id FROM rooms_room WHERE code = %s)"
            stack.query(f"UPDATE rooms_event SET ends_at = now() WHERE hall_id = {hall}", code)
        await until(lambda: all(each.view.get("match") for each in phones))
        dealt = stack.query(
            "SELECT (SELECT COUNT(*) FROM rooms_match WHERE room_id = t.id)"
            f" FROM rooms_room t WHERE hall_id = {hall}",
            code,
        )
        places = tables_by_person(stack, code)
        for _ in range(2):  # Nothing is left for the sweep.
            await host.do("end_round", round=1)
        return places, [count for (count,) in dealt]
