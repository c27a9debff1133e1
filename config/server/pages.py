"""Serving pages over ASGI, on a few threads that last.

Django's own handler starts a thread for each request, connects it to the cache afresh, and hops to
it twice for each middleware. That cost as much as the page, and a rush made hundreds of threads.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase
from servestatic.middleware import ServeStaticMiddleware


class PageHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._static_or_page = ServeStaticMiddleware(self._page)
        self._threads = ThreadPoolExecutor(settings.PAGE_THREADS, "page")
        # A monitor must get its answer while every page waits for the database.
        self._health_threads = ThreadPoolExecutor(4, "health")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await self.handle(scope, receive, send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        response: HttpResponseBase = await self._static_or_page(request)
        response.headers.setdefault("X-Content-Type-Options", "nosniff")
        return response

    async def _page(self, request: HttpRequest) -> HttpResponseBase:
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
