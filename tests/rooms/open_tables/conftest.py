import logging

import pytest
from django.core.cache import cache

from games.rules.teams import opponent
from rooms.bots.brain import STRENGTHS
from rooms.hooks import BRAINS
from tests.support.strangers import CLUES


def plodding_bot(turn):
    """It needs no model: one clue, or one safe guess and then End turn."""
    actions, game = turn.view["actions"], turn.match.engine.load(turn.match.state)
    if "clue" in actions:
        return {"type": "clue", "word": CLUES["en"], "number": 1}
    if "pass" in actions:
        return {"type": "pass"}
    if "end_turn" in actions:
        return {"type": "end_turn"}
    if "lock" in actions:
        return {"type": "lock", "card": actions["lock"]["card"][0]}
    if turn.match.game == "duet":
        key, safe = game.keys[opponent(turn.bot.seat)], "green"
    else:
        key, safe = getattr(game, "board", game).key, game.turn.team
    return {"type": "pick", "card": next(n for n in actions["pick"]["card"] if key[n] == safe)}


@pytest.fixture(autouse=True)
def _quiet_site(db, clock, seeded, static_files, monkeypatch, caplog):
    """The sweep logs a room's failure and goes on, so here a logged error fails the test."""
    cache.clear()
    for strength in STRENGTHS:
        monkeypatch.setitem(BRAINS, strength, plodding_bot)
    yield
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not errors, errors[0].exc_text
