"""What a release offered at a path stays there, wherever the code has moved since."""

from importlib import import_module

import pytest

MOVED = {
    "rooms.live.broadcast": [
        "broadcast",
        "event_of",
        "group_of",
        "logger",
        "relay_through",
        "snapshot_in",
    ],
    "rooms.live.parts": [
        "MESSAGES_SHOWN",
        "chat_parts",
        "match_parts",
        "member_entry",
        "outcome_entry",
        "room_part",
        "roster",
        "you_parts",
    ],
    "rooms.live.snapshots": ["Snapshot", "Viewer", "snapshot_of"],
}


@pytest.mark.parametrize("path", MOVED)
def test_a_moved_module_still_offers_its_names(path):
    old, new = import_module(path), import_module(path.replace(".live.", ".snapshot."))
    for name in MOVED[path]:
        assert getattr(old, name) is getattr(new, name)
