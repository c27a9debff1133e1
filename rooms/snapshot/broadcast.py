"""Getting a committed change to every process that has sockets in the room."""

import logging
from collections.abc import Callable
from typing import Any

import msgspec
from asgiref.sync import async_to_sync
from channels.layers import channel_layers
from redis import RedisError

from rooms.snapshot.snapshots import Snapshot

logger = logging.getLogger(__name__)

_decoder = msgspec.msgpack.Decoder(Snapshot)
_relay: Callable[[Snapshot], object] | None = None


def group_of(room_id: int) -> str:
    return f"room.{room_id}"


def broadcast(snapshot: Snapshot) -> None:
    """Callable from any thread. A lost broadcast delays sockets until their hub next checks."""
    if _relay:
        _relay(snapshot)
    else:
        async_to_sync(publish)(snapshot)


def relay_through(relay: Callable[[Snapshot], object]) -> None:
    """A server hands broadcasts to its event loop, where its own sockets get them first."""
    global _relay
    _relay = relay


async def publish(snapshot: Snapshot) -> None:
    layer = channel_layers["publishing"]
    event = {"type": "snapshot", "packed": msgspec.msgpack.encode(snapshot)}
    try:
        await layer.group_send(group_of(snapshot.room_id), event)
    except RedisError as error:
        logger.warning("Room %d's update was not published: %s", snapshot.room_id, error)


def snapshot_in(event: dict[str, Any]) -> Snapshot:
    return _decoder.decode(event["packed"])
