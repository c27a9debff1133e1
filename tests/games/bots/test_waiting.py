from types import SimpleNamespace

import pytest

from games.words.packs import built_in_pack
from rooms.bots import brain
from rooms.hooks import BotDelayed, BotTurn
from tests.games.bots.table import classic


def spymaster_thinks(monkeypatch, *, has_failed):
    seat = "crimson-spymaster"
    absent = SimpleNamespace(get=lambda: None, has_failed=has_failed, excuse="No model.")
    monkeypatch.setattr(brain, "model", absent)
    monkeypatch.setattr(brain, "room_pack", lambda room: built_in_pack("en"))
    view = classic(own="apple banana", enemy="tank", black="moon").view(seat)
    match = SimpleNamespace(game="classic", room=None)
    return brain.think(
        BotTurn(match, SimpleNamespace(seat=seat, number=1, bot="hard"), view, False)
    )


def test_spymaster_waits_while_the_model_loads(monkeypatch):
    with pytest.raises(BotDelayed):
        spymaster_thinks(monkeypatch, has_failed=False)


def test_spymaster_does_without_a_model_that_cannot_be_had(monkeypatch):
    assert spymaster_thinks(monkeypatch, has_failed=True)["type"] == "clue"
