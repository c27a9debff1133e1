"""Daphne, set up for this site."""

import math
from collections.abc import Callable
from functools import partial

from config.server.event_loop import loop

# isort: split
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings

from config.asgi import application
from config.server.open_files import raise_open_files_limit
from config.server.transport import bound_connections, check_silence
from rooms.live.background import repeat, spawn
from rooms.live.hub import hub
from rooms.live.protocol import MAX_FRAME_BYTES
from rooms.live.sweeper import start_sweeping

# Past Twisted's 50, a connection is ignored and must try again a second or more later.
BACKLOG = 2048


class SiteServer(Server):
    def __init__(
        self, host: str, port: int, on_ready: Callable[[int], None], *, handle_signals: bool = True
    ) -> None:
        super().__init__(
            application,
            endpoints=[
                f"{endpoint}:backlog={BACKLOG}"
                for endpoint in build_endpoint_description_strings(host=host, port=port)
            ],
            signal_handlers=handle_signals,
            ready_callable=self._start_background_work,
            ping_interval=math.inf,  # check_silence does the pinging.
            # Well above the protocol's own limit, so that an oversized command is told why.
            websocket_max_message_size=16 * MAX_FRAME_BYTES,
            websocket_max_frame_size=16 * MAX_FRAME_BYTES,
        )
        self._on_ready = on_ready

    def _start_background_work(self) -> None:
        raise_open_files_limit()
        bound_connections(self)
        loop.call_soon(spawn, repeat(partial(check_silence, self), 0))
        loop.call_soon(hub.start)
        if settings.EMBEDDED:
            loop.call_soon(start_sweeping)
        self._on_ready(self.listening_addresses[0][1])
