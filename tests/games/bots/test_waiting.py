"""A bot that needs the model never plays without it."""

import sys
from types import SimpleNamespace

import pytest

from games.bots import embedding
from games.bots.players import why_bots_cannot_play
from games.words.packs import built_in_pack
from rooms.bots import brain
from rooms.bots.model import UNAVAILABLE, BackgroundModel
from rooms.hooks import BotDelayed, BotTurn
from tests.games.bots.playing import classic
from tests.support.waiting import wait_until


@pytest.fixture
def without_onnxruntime(monkeypatch):
    monkeypatch.setattr("games.bots.players.has_runtime", lambda: False)
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    monkeypatch.delitem(sys.modules, "games.bots.encoder", raising=False)


def after_a_try_at_loading():
    model = BackgroundModel()
    wait_until(lambda: model.get() or model.excuse == UNAVAILABLE, patience=5)
    return model


def test_spymaster_waits_and_says_why_when_the_model_cannot_be_had(monkeypatch, settings, tmp_path):
    settings.BOT_MODEL_DIR = str(tmp_path)
    monkeypatch.setattr(brain, "model", after_a_try_at_loading())
    seat = "crimson-spymaster"
    view = classic(own="apple banana", enemy="tank", black="moon").view(seat)
    match = SimpleNamespace(game="classic")
    with pytest.raises(BotDelayed) as delay:
        brain.think(BotTurn(match, SimpleNamespace(seat=seat, number=1, bot="hard"), view, False))
    assert delay.value.reason == UNAVAILABLE


@pytest.mark.usefixtures("without_onnxruntime")
def test_a_runtime_that_cannot_be_imported_is_named_in_the_log(settings, tmp_path, caplog):
    settings.BOT_MODEL_DIR = str(tmp_path)
    after_a_try_at_loading()
    assert "onnxruntime" in caplog.text


def test_an_unforeseen_failure_is_not_called_loading(monkeypatch, caplog):
    def run_out_of_memory(folder):
        raise MemoryError

    monkeypatch.setattr(embedding, "load", run_out_of_memory)
    after_a_try_at_loading()
    assert "MemoryError" in caplog.text


@pytest.mark.usefixtures("without_onnxruntime")
def test_without_the_runtime_only_express_takes_bots():
    english = built_in_pack("en")
    assert "ONNX Runtime" in why_bots_cannot_play("classic", english)
    assert "ONNX Runtime" in why_bots_cannot_play("duet", english)
    assert why_bots_cannot_play("express", english) == ""


@pytest.mark.django_db
@pytest.mark.usefixtures("without_onnxruntime", "static_files")
def test_without_the_runtime_play_now_says_why_it_cannot(client):
    page = client.post("/new/", {"game": "classic", "bots": ""})
    assert "ONNX Runtime" in page.text
