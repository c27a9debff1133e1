"""A relay on loopback that makes a site as far away as it is from a phone."""

import asyncio
import math
import re
import threading
from contextlib import suppress
from urllib.parse import urlsplit

PACKET_BYTES = 1460
REQUEST_LINE = re.compile(rb"(?:GET|HEAD|POST) (\S+) HTTP/1\.1\r\n")


class SlowLine:
    """Open `url` in place of the site's own.

    Connecting takes a round trip, and hanging up takes as long to arrive as data does. All
    connections share the speed, in each direction. `requests` lists those that were not encrypted.
    """

    def __init__(self, site_url, round_trip, bits_per_second=math.inf):
        self.requests = []
        self.bytes_carried = {"up": 0, "down": 0}
        self._busy_until = {"up": 0, "down": 0}
        self._seconds_a_byte = 8 / bits_per_second
        self._site = urlsplit(site_url)
        self._one_way = round_trip / 2
        self._is_open = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._serve()))

    def __enter__(self):
        self._thread.start()
        self._is_open.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    async def _serve(self):
        self._loop, self._closing = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._relay, self._site.hostname, 0)
        port = server.sockets[0].getsockname()[1]
        self.url = f"{self._site.scheme}://{self._site.hostname}:{port}"
        self._is_open.set()
        await self._closing.wait()
        server.close()

    async def _relay(self, from_browser, to_browser):
        with suppress(asyncio.CancelledError):
            await asyncio.sleep(2 * self._one_way)
            from_site, to_site = await asyncio.open_connection(self._site.hostname, self._site.port)
            try:
                await asyncio.gather(
                    self._carry(from_browser, to_site, "up"),
                    self._carry(from_site, to_browser, "down"),
                )
            finally:
                to_site.close()
                to_browser.close()

    async def _carry(self, reader, writer, direction):
        under_way = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await under_way.get()
                await asyncio.sleep(due - self._loop.time())
                if not data or writer.is_closing():
                    return writer.close()
                writer.write(data)

        delivering = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await reader.read(PACKET_BYTES):
                if request := REQUEST_LINE.match(data):
                    self.requests.append(request[1].decode())
                under_way.put_nowait((self._arrival(data, direction), data))
        under_way.put_nowait((self._arrival(b"", direction), b""))
        await delivering

    def _arrival(self, data, direction):
        begins = max(self._loop.time(), self._busy_until[direction])
        self._busy_until[direction] = begins + len(data) * self._seconds_a_byte
        self.bytes_carried[direction] += len(data)
        return self._busy_until[direction] + self._one_way
