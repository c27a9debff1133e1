"""What a member's socket and a watcher's have in common."""

import logging
import math
import time
from typing import Any
from urllib.parse import parse_qsl

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error as DatabaseError

from accounts.limits import address_from
from rooms.live import protocol
from rooms.live.protocol import Close
from rooms.live.rate_limit import FrameRateLimit
from rooms.models import Room
from rooms.release import release

logger = logging.getLogger(__name__)


class Socket(AsyncWebsocketConsumer):
    """It has no channel of its own: the hub subscribes once for all of a room's sockets."""

    def __init__(self) -> None:
        super().__init__()
        self.address = ""
        self.asked: dict[str, str] = {}  # The query of its address.
        self.is_open = False
        self.pulse_from = math.inf  # When it was last sent a frame, if it has asked for a pulse.
        self.rate_limit = FrameRateLimit()
        self.version = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.scope, self.base_send = scope, send
        try:
            # Channels' own loop makes a task of each frame, in order to listen to the layer too.
            while (message := await receive())["type"] != "websocket.disconnect":
                await self.dispatch(message)
        finally:
            self.is_open = False
            await self.let_go()

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first hop to its one shared thread, to tidy connections that we don't use.
        try:
            await getattr(self, get_handler_name(message))(message)
        except Room.DoesNotExist:
            await self.close_with(Close.NOT_A_MEMBER)
        except DatabaseError:
            logger.exception("The database is out of reach")
            await self.close_with(Close.TRY_AGAIN)

    async def connect(self) -> None:
        await self.accept()
        self.is_open = True
        query = self.scope["query_string"].decode("latin-1")
        self.asked = dict(parse_qsl(query, keep_blank_values=True))
        if "pulse" in self.asked:
            self.pulse_from = time.monotonic()
        proxies = (value for name, value in self.scope["headers"] if name == b"x-forwarded-for")
        self.address = address_from(b",".join(proxies).decode("latin-1"), self.scope["client"][0])

    async def let_go(self) -> None:
        """Give back all that it holds. The socket has closed."""
        raise NotImplementedError

    async def send(self, text_data: str | None = None, *args: Any, **kwargs: Any) -> None:
        if self.is_open:
            self.pulse_from = max(self.pulse_from, time.monotonic())
            await self.base_send({"type": "websocket.send", "text": text_data})

    async def pulse(self) -> None:
        await self.send(protocol.pong_frame(self.version))

    async def say_if_outdated(self) -> None:
        if self.asked.get("release", release()) != release():
            await self.send(protocol.outdated_frame())

    async def close_with(self, code: Close) -> None:
        if self.is_open:
            self.is_open = False
            await self.close(code.value)
