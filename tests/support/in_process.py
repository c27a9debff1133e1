"""The site without a server: on the test's own thread, and so inside its transaction.

Pages go through Django's test client. Sockets go through the real routes, consumer and hub, which
have done all that they can by the time that a request or a frame has been sent.
"""

import asyncio
import threading
from collections import deque
from contextlib import ExitStack
from functools import partial
from unittest.mock import patch

import httpx
from django.conf import settings
from django.test import Client, TestCase
from django.utils import translation
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Close, CloseCode
from websockets.http11 import Response

from rooms import packs
from rooms.live.hub import Hub
from rooms.live.routing import sockets
from rooms.tasks import sweep
from tests.support.site import Site
from tests.support.stepped_loop import SteppedLoop
from tests.support.waiting import wait_until, while_waiting

SWEEP_SECONDS = settings.CELERY_BEAT_SCHEDULE["sweep"]["schedule"]


class InProcessSite(Site):
    def __init__(self):
        super().__init__("http://127.0.0.1:8000")
        self.hub = Hub()
        self.loop = SteppedLoop()
        self._thread = threading.current_thread()
        self._pages = Client(enforce_csrf_checks=True, raise_request_exception=False)
        self._uncommitted = ExitStack()

    def __enter__(self):
        self.enter_context(patch("rooms.live.consumer.hub", self.hub))
        # The hub takes over broadcasts, and a live server in this process needs them back.
        self.enter_context(patch("rooms.snapshot.broadcast._relay"))
        # A rolled-back row's key is used again, and packs are cached by theirs.
        self.callback(packs._custom_pack.cache_clear)
        packs._custom_pack.cache_clear()
        self.enter_context(while_waiting(self.tick))
        self.callback(self.loop.shut_down)
        self.callback(self._uncommitted.close)
        self.loop.call_soon(self.hub.start)
        self.settle()
        return self

    def http_client(self, **options):
        return super().http_client(transport=httpx.MockTransport(self._respond), **options)

    def open_connection(self, url, headers):
        return self.enter_context(Connection(self, httpx.URL(url), headers))

    def settle(self):
        """Do all that the server can do without time passing."""
        self._check_thread()
        self._commit()
        self.loop.run_until_idle()
        while self.loop.jobs:
            self._run(*self.loop.jobs.popleft())
            self.loop.run_until_idle()

    def tick(self):
        """Let the server's periodic work have a turn. The `clock` does not move."""
        self.settle()
        self.loop.seconds += SWEEP_SECONDS
        sweep()
        self.settle()

    def _run(self, job, outcome):
        """Outside the loop, since inside it Django would open another connection."""
        try:
            finish = partial(outcome.set_result, job())
        except Exception as error:
            finish = partial(outcome.set_exception, error)
        self._commit()
        if not outcome.cancelled():
            finish()

    def _commit(self):
        """The test's transaction never commits, so run what has been waiting for a commit."""
        self._uncommitted.close()
        self._uncommitted.enter_context(TestCase.captureOnCommitCallbacks(execute=True))

    def _check_thread(self):
        assert threading.current_thread() is self._thread, "Threads need the live_site fixture."

    def _respond(self, request):
        self._check_thread()
        headers = {"cookie": "", **request.headers}
        headers.pop("content-length", None)
        content_type = headers.pop("content-type", "")
        with translation.override(settings.LANGUAGE_CODE):
            response = self._pages.generic(
                request.method,
                request.url.raw_path.decode(),
                request.content,
                content_type,
                headers=headers,
            )
        self.settle()
        cookies = [("Set-Cookie", each.OutputString()) for each in response.cookies.values()]
        return httpx.Response(
            response.status_code, headers=[*response.items(), *cookies], content=response.getvalue()
        )


class Connection:
    """An ASGI WebSocket that behaves as a connection of the `websockets` library does."""

    def __init__(self, site, url, headers):
        self._site = site
        self._to_server = asyncio.Queue()
        self._to_client = deque()
        self._closed = None
        headers = httpx.Headers({"Host": url.netloc, **headers})
        scope = {
            "type": "websocket",
            "path": url.path,
            "query_string": url.query,
            "headers": [(name.lower(), value) for name, value in headers.raw],
            "client": ("127.0.0.1", 0),
        }
        self._serving = site.loop.create_task(sockets(scope, self._to_server.get, self._take))

    def __enter__(self):
        self._tell({"type": "websocket.connect"})
        if self._to_client.popleft()["type"] != "websocket.accept":
            raise InvalidStatus(Response(403, "Forbidden", Headers()))
        return self

    def __exit__(self, *exception):
        self.close()

    def send(self, frame):
        kind = "text" if isinstance(frame, str) else "bytes"
        self._tell({"type": "websocket.receive", kind: frame})

    def recv(self, timeout):
        self._site.settle()
        wait_until(lambda: self._to_client or self._closed, timeout)
        if self._to_client and "text" in self._to_client[0]:
            return self._to_client.popleft()["text"]
        raise ConnectionClosed(self._closed, None)

    def close(self):
        self._disconnect(CloseCode.NORMAL_CLOSURE)
        self._site.settle()

    def _tell(self, message):
        self._site.settle()
        self._to_server.put_nowait(message)
        self._site.settle()
        if self._serving.done():
            self._serving.result()  # A consumer's crash fails the test where it happened.

    async def _take(self, message):
        self._to_client.append(message)
        if message["type"] == "websocket.close":
            self._disconnect(message.get("code", CloseCode.NORMAL_CLOSURE))

    def _disconnect(self, code):
        if not self._closed:
            self._closed = Close(code, "")
            self._to_server.put_nowait({"type": "websocket.disconnect", "code": code})
