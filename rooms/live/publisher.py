"""A server's own changes, on their way through Redis to the other servers.

The channel layer publishes one message a round trip, and a busy event loop finishes few of those
a second. Messages then pile up without limit, so here all that are waiting share one trip.
"""

import asyncio
import logging

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from channels_redis.utils import create_pool
from redis import RedisError
from redis.asyncio import Redis

from rooms.snapshot.broadcast import event_of, group_of
from rooms.snapshot.snapshots import Snapshot

logger = logging.getLogger(__name__)


class Publisher:
    def __init__(self) -> None:
        self._layer = channel_layers[DEFAULT_CHANNEL_LAYER]
        (shard,) = self._layer._shards
        self._redis = Redis(connection_pool=create_pool(shard.host))
        self._waiting: asyncio.Queue[Snapshot] = asyncio.Queue()

    def put(self, snapshot: Snapshot) -> None:
        self._waiting.put_nowait(snapshot)

    async def send(self) -> None:
        """Wait for a snapshot, then publish all that there are, as the layer would have."""
        snapshots = [await self._waiting.get()]
        snapshots += [self._waiting.get_nowait() for _ in range(self._waiting.qsize())]
        pipeline = self._redis.pipeline(transaction=False)
        for snapshot in snapshots:
            channel = self._layer._get_group_channel_name(group_of(snapshot.room_id))
            pipeline.publish(channel, self._layer.serialize(event_of(snapshot)))
        try:
            await pipeline.execute()
        except RedisError as error:
            logger.warning("%d updates were not published: %s", len(snapshots), error)
