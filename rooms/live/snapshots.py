"""A released import path. The code is in `rooms.snapshot.snapshots`."""

from rooms.snapshot.snapshots import Snapshot, Viewer, snapshot_of

__all__ = ["Snapshot", "Viewer", "snapshot_of"]
