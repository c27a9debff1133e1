"""Daphne, set up for this site."""

from collections.abc import Callable
from typing import Any

from config.server.event_loop import loop

# isort: split
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings

from config.asgi import application
from config.server.inbox import Inbox
from config.server.open_sockets import OpenSockets
from config.server.transport import BoundedSocket, bound_connections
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
            # Well above the protocol's own limit, so that an oversized command is told why.
            websocket_max_message_size=16 * MAX_FRAME_BYTES,
            websocket_max_frame_size=16 * MAX_FRAME_BYTES,
        )
        self._on_ready = on_ready

    def create_application(self, protocol: Any, scope: dict[str, Any]) -> Any:
        if scope["type"] != "websocket":
            return super().create_application(protocol, scope)
        inbox = Inbox()
        scope["asgi"] = {"version": "3.0"}
        running = self.application(scope, inbox.get, protocol.reply)
        self.connections[protocol]["application_instance"] = loop.create_task(running)
        return inbox

    def protocol_opened(self, protocol: BoundedSocket) -> None:
        self._open.take(protocol)

    def protocol_disconnected(self, protocol: Any) -> None:
        self._open.give_back(protocol)
        super().protocol_disconnected(protocol)

    def kill_all_applications(self) -> Any:
        self._open.give_all_back()
        return super().kill_all_applications()

    def _start_background_work(self) -> None:
        bound_connections(self)
        self._open = OpenSockets(self.connections)
        loop.call_soon(spawn, repeat(self._open.check_silence, 0))
        loop.call_soon(hub.start)
        if settings.EMBEDDED:
            loop.call_soon(start_sweeping)
        self._on_ready(self.listening_addresses[0][1])
