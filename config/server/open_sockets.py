"""The sockets that are open and well, kept out of Daphne's rounds.

It looks over all its connections every second, and pings all the silent ones in one go. With
thousands of them, each round holds up moves. Here they are checked a share at a time.
"""

import asyncio
from typing import Any

from config.server import transport
from config.server.transport import BoundedSocket

SHARES = 28

Connections = dict[BoundedSocket, dict[str, Any]]


class OpenSockets:
    def __init__(self, daphnes: Connections) -> None:
        self._daphnes = daphnes
        self._shares: list[Connections] = [{} for _ in range(SHARES)]

    def take(self, socket: BoundedSocket) -> None:
        details = min(self._shares, key=len)[socket] = self._daphnes.pop(socket)
        details["application_instance"].add_done_callback(lambda _: self.give_back(socket))

    def give_back(self, socket: BoundedSocket) -> None:
        """Once it or its application has ended, for Daphne to clear up."""
        for share in self._shares:
            if socket in share:
                self._daphnes[socket] = share.pop(socket)

    def give_all_back(self) -> None:
        for share in self._shares:
            self._daphnes |= share
            share.clear()

    async def check_silence(self) -> None:
        for share in self._shares:
            for socket in list(share):
                socket.check_silence()
            await asyncio.sleep(transport.SILENCE_CHECK_SECONDS / SHARES)
