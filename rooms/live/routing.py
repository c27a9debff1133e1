"""Socket addresses, open only to this site's own pages."""

from typing import Any

from channels.middleware import BaseMiddleware
from channels.routing import URLRouter
from django.urls import re_path

from rooms.live.consumer import RoomConsumer
from rooms.live.watching import WatchConsumer


async def deny(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await send({"type": "websocket.close"})


class SameOriginOnly(BaseMiddleware):
    """Channels' validator compares Origin with ALLOWED_HOSTS, so a wildcard there disarms it."""

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        await (self.inner if _is_own_page(scope) else deny)(scope, receive, send)


def _is_own_page(scope: Any) -> bool:
    headers = dict(scope["headers"])
    host = headers.get(b"host", b"").lower()
    return headers.get(b"origin", b"").lower() in (b"http://" + host, b"https://" + host)


_ROOM = r"^ws/v1/r/(?P<code>[A-Z0-9]+)/"
_routes: list[Any] = [
    re_path(rf"{_ROOM}$", RoomConsumer.as_asgi()),
    re_path(rf"{_ROOM}screen/$", RoomConsumer.as_asgi(is_screen=True)),
    re_path(r"^ws/v1/w/(?P<key>[A-Z0-9]+)/$", WatchConsumer.as_asgi()),
    re_path("", deny),  # type: ignore[arg-type]
]
sockets = SameOriginOnly(URLRouter(_routes))
