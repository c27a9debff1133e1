"""A relay on loopback that makes a site as far away as it is from a phone."""

import asyncio
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class SlowLine:
    """Open `url` in place of the site's own. Hanging up takes as long to arrive as data does."""

    def __init__(self, site_url, round_trip):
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
        self.url = f"http://{self._site.hostname}:{server.sockets[0].getsockname()[1]}"
        self._is_open.set()
        await self._closing.wait()
        server.close()

    async def _relay(self, from_browser, to_browser):
        with suppress(asyncio.CancelledError):
            from_site, to_site = await asyncio.open_connection(self._site.hostname, self._site.port)
            try:
                await asyncio.gather(
                    self._carry(from_browser, to_site), self._carry(from_site, to_browser)
                )
            finally:
                to_site.close()
                to_browser.close()

    async def _carry(self, reader, writer):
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
            while data := await reader.read(65536):
                under_way.put_nowait((self._loop.time() + self._one_way, data))
        under_way.put_nowait((self._loop.time() + self._one_way, b""))
        await delivering
