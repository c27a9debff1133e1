import pytest


@pytest.fixture(autouse=True)
def _same_bots_clues_every_run(settings):
    settings.SECRET_KEY = "the challenge tests' installation"


@pytest.fixture(autouse=True)
def _bots_can_try(monkeypatch):
    monkeypatch.setattr("daily.challenges.services.giving.has_runtime", lambda: True)


@pytest.fixture(autouse=True)
def _no_dictionary_stays_held(monkeypatch):
    monkeypatch.setattr("rooms.live.dictionaries._held_until", {})
