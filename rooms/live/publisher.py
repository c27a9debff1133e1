"""A server's own changes, on their way through the channel layer to the other servers."""

import logging

from rooms.live.background import spawn
from rooms.snapshot.broadcast import publish
from rooms.snapshot.snapshots import Snapshot

logger = logging.getLogger(__name__)

# While Redis is silent they would pile up. The others notice what they missed by its revision.
MAX_WAITING = 1000


class Publisher:
    def __init__(self) -> None:
        self._waiting = 0

    def put(self, snapshot: Snapshot) -> None:
        if self._waiting >= MAX_WAITING:
            logger.warning("Room %d's update was not published: too many wait", snapshot.room_id)
            return
        self._waiting += 1
        spawn(self._send(snapshot))

    async def _send(self, snapshot: Snapshot) -> None:
        try:
            await publish(snapshot)
        finally:
            self._waiting -= 1
