"""What a release offered at a path stays there, wherever the code has moved since."""

from importlib import import_module

import pytest

from rooms.live.parts import outcome_entry
from rooms.models import Match
from tests.support.classic import ClassicMatch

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


def test_an_outcomes_entry_can_still_be_asked_for_with_its_game(site):
    sockets = site.room()
    ClassicMatch(sockets).win("indigo")
    match = Match.objects.get()
    entry = outcome_entry(match, match.engine.load(match.state))
    assert entry == sockets[0].sync().match["outcome"]
