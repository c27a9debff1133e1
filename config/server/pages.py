"""Serving pages over ASGI, on a few threads that last.

Django's own handler starts a thread for each request, connects it to the cache afresh, and hops to
it twice for each middleware. That cost as much as the page, and a rush made hundreds of threads.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from weakref import WeakValueDictionary

from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.core.signals import request_started
from django.db import close_old_connections, reset_queries
from django.http import HttpRequest, HttpResponseBase
from django.urls import Resolver404, resolve
from servestatic.middleware import ServeStaticMiddleware

from accounts.limits import address_of
from config.middleware.size_limit import LARGE_FORM_BYTES

# They draw a picture, or read a long history.
SLOW_PAGES = {
    "event_csv",
    "event_report",
    "event_xlsx",
    "challenges:picture",
    "daily:picture",
    "evening",
    "export",
    "league",
    "league_picture",
    "recap_picture",
    "season",
}
# They hash a password, read a word list or a dictionary, or change all that a player has.
SLOW_FORMS = {
    "account_change_password",
    "account_login",
    "account_reauthenticate",
    "account_reset_password_from_key",
    "account_set_password",
    "account_signup",
    "challenges:new",
    "delete_event",
    "delete_me",
    "room_words",
    "use_device_link",
}
SLOW_AT_ONCE = 4
SLOW_AT_ONCE_AN_ADDRESS = 2


def is_slow(request: HttpRequest) -> bool:
    length = request.headers.get("Content-Length", "")
    if length.isdecimal() and float(length) > LARGE_FORM_BYTES:
        return True
    try:
        name = resolve(request.path_info).view_name
    except Resolver404:
        return False
    return name in SLOW_PAGES or (request.method == "POST" and name in SLOW_FORMS)


class PageHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        # Django would hop to another thread to run these, where no page has a connection.
        request_started.disconnect(close_old_connections)
        request_started.disconnect(reset_queries)
        self._static_or_page = ServeStaticMiddleware(self._page)
        self._threads = ThreadPoolExecutor(settings.PAGE_THREADS, "page")
        # A monitor must get its answer while every page waits for the database.
        self._health_threads = ThreadPoolExecutor(4, "health")
        self._slow = asyncio.Semaphore(SLOW_AT_ONCE)
        self._slow_by_address = WeakValueDictionary[str, asyncio.Semaphore]()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await self.handle(scope, receive, send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = await self._static_or_page(request)
        response.headers.setdefault("X-Content-Type-Options", "nosniff")
        return response

    async def _page(self, request: HttpRequest) -> HttpResponseBase:
        """A slow one waits for its turn here, where it holds no thread."""
        if not is_slow(request):
            return await self._on_a_thread(request)
        own_turn = self._slow_by_address.setdefault(
            address_of(request), asyncio.Semaphore(SLOW_AT_ONCE_AN_ADDRESS)
        )
        async with own_turn, self._slow:
            return await self._on_a_thread(request)

    async def _on_a_thread(self, request: HttpRequest) -> HttpResponseBase:
        threads = self._health_threads if request.path == "/healthz" else self._threads
        work = threads.submit(self._respond, request)
        try:
            return await asyncio.wrap_future(work)
        except asyncio.CancelledError:
            # The browser hung up, as on a second tap. A form that has begun still needs its body.
            if not work.cancel():
                await asyncio.wrap_future(work)
            raise

    def _respond(self, request: HttpRequest) -> HttpResponseBase:
        try:
            return self.get_response(request)
        finally:
            close_old_connections()
