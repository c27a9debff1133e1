"""The site without a server: on the test's own thread, and so inside its transaction.

Pages go through Django's test client. Sockets go through the real routes, consumer and hub, which
have done all that they can by the time that a request or a frame has been sent.
"""

import asyncio
import threading
from collections import deque
from contextlib import ExitStack
from functools import partial
from importlib import import_module
from secrets import token_hex
from unittest.mock import patch

import httpx
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.test import Client, TestCase
from django.utils import timezone, translation
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Close, CloseCode
from websockets.http11 import Response

from accounts.models import Player
from accounts.players import GUEST_SESSION_KEY, session_renew
from rooms import packs
from rooms.live.hub import Hub
from rooms.live.routing import sockets
from rooms.services.locking import room_locked
from rooms.services.members import member_join
from rooms.services.rooms import room_create
from rooms.tasks import sweep
from tests.support.site import Site
from tests.support.stepped_loop import SteppedLoop
from tests.support.waiting import wait_until, while_waiting

HOST = "127.0.0.1"
SWEEP_SECONDS = settings.CELERY_BEAT_SCHEDULE["sweep"]["schedule"]


class InProcessSite(Site):
    def __init__(self):
        super().__init__(f"http://{HOST}:8000")
        self.hub = Hub()
        self.loop = SteppedLoop()
        self._thread = threading.current_thread()
        self._pages = Client(enforce_csrf_checks=True, raise_request_exception=False)
        self._uncommitted = ExitStack()

    def __enter__(self):
        cache.clear()
        self.enter_context(patch("rooms.live.consumer.hub", self.hub))
        self.enter_context(patch("rooms.live.watching.hub", self.hub))
        # The hub takes over broadcasts, and a live server in this process needs them back.
        self.enter_context(patch("rooms.snapshot.broadcast._relay"))
        # Sockets are dropped at the end without a goodbye, and so keep their slots.
        self.enter_context(patch("rooms.live.slots._held", set()))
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
        return Connection(self, httpx.URL(url), headers)

    def csrf_token(self, visitor):
        """What any page would give them, without the cost of drawing one."""
        request, cookies = HttpRequest(), visitor.http.cookies
        if secret := cookies.get(settings.CSRF_COOKIE_NAME):
            request.META["CSRF_COOKIE"] = secret
        token = get_token(request)
        if not secret:
            cookies.set(settings.CSRF_COOKIE_NAME, request.META["CSRF_COOKIE"], HOST)
        return token

    def gather(self, visitors, game):
        """By the services that the pages call, since the pages would take most of a test's time."""
        host, *guests = visitors
        room = room_create(self._new_guest(host), host.name, game)
        with room_locked(room.pk) as locked:
            for guest in guests:
                member_join(locked, self._new_guest(guest), guest.name)
        sockets = [visitor.open_socket(room.code) for visitor in visitors]
        self.settle()
        return sockets

    def _new_guest(self, visitor):
        player = Player.objects.create(first_form=token_hex(), last_visit_on=timezone.now().date())
        session = import_module(settings.SESSION_ENGINE).SessionStore()
        session[GUEST_SESSION_KEY] = player.pk
        session_renew(session)
        session.create()
        visitor.http.cookies.set(settings.SESSION_COOKIE_NAME, session.session_key, HOST)
        return player

    def settle(self):
        """Do all that the server can do without time passing."""
        assert threading.current_thread() is self._thread, "Threads need the live_site fixture."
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

    def _respond(self, request):
        self.settle()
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
            "client": (HOST, 0),
        }
        self._serving = site.loop.create_task(sockets(scope, self._to_server.get, self._take))
        self._to_server.put_nowait({"type": "websocket.connect"})
        site.loop.run_until_idle()
        if self._to_client.popleft()["type"] != "websocket.accept":
            raise InvalidStatus(Response(403, "Forbidden", Headers()))

    def send(self, frame):
        kind = "text" if isinstance(frame, str) else "bytes"
        self._tell({"type": "websocket.receive", kind: frame})

    def recv(self, timeout):
        if not self._to_client:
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
