"""A released import path. The code is in `rooms.snapshot.broadcast`."""

from rooms.snapshot.broadcast import (
    broadcast,
    event_of,
    group_of,
    logger,
    relay_through,
    snapshot_in,
)

__all__ = ["broadcast", "event_of", "group_of", "logger", "relay_through", "snapshot_in"]
