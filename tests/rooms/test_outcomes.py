"""How a match ended is stored, so that no later change to the rules can rewrite it."""

import json
import re
from importlib import import_module
from random import Random

import pytest
from django.apps import apps
from django.core import serializers
from django.db import connection
from django.utils import timezone

from games.phrases import Phrase
from games.rules.engine import Outcome
from games.rules.express import scoring
from games.rules.registry import GAMES
from rooms.models import Match, Room
from tests.games.rules.random_play import random_deal, random_moments
from tests.support.classic import ClassicMatch

backfill = import_module("rooms.migrations.0004_fill_in_outcomes")
rewording = import_module("rooms.migrations.0029_reword_outcomes")


@pytest.mark.slow
def test_a_change_of_rules_leaves_a_finished_match_as_it_ended(site, monkeypatch):
    sockets = site.room()
    ClassicMatch(sockets).win("indigo")
    outcome = sockets[0].sync().match["outcome"]
    assert outcome["winners"] == ["indigo-guesser", "indigo-spymaster"]
    reader, code = sockets[0].visitor, sockets[0].code
    picture = reader.get(f"{outcome['recap']}picture.png").content
    for socket in sockets:
        socket.close()

    rewritten = Outcome("Crimson wins after all.", frozenset({"crimson-guesser"}), "crimson")
    monkeypatch.setattr(GAMES["classic"], "outcome", rewritten)
    recap = re.search(r'id="recap"[^>]*>(.*?)</script>', reader.get(outcome["recap"]).text)[1]
    assert json.loads(recap)["match"]["outcome"] == outcome
    assert outcome["summary"] in reader.get(f"/r/{code}/history/").text
    assert reader.get(f"{outcome['recap']}picture.png").content == picture
    assert reader.connect(code).match["outcome"] == outcome


def test_an_abandoned_match_has_a_summary_but_no_outcome(site):
    host = ClassicMatch(site.room()).sockets[0]
    host.do("abandon", match=1)
    match = Match.objects.get()
    assert (match.summary_phrase.id, match.outcome) == ("Abandoned.", None)


def as_release_1_said(summary):
    old_ids = {new: old for old, new in rewording.NEW_IDS.items()}
    return old_ids.get(summary.id, summary.id) % summary.params


@pytest.fixture
def stored(db):
    """Stores a match as release 1 did: with a summary in English, and the winning colour."""
    now = timezone.now()
    room = Room.objects.create(code="AAAAAA", used_at=now)

    def store(game, outcome, state=None):
        return room.matches.create(
            number=room.matches.count() + 1,
            game=game,
            state=state or {},
            summary=as_release_1_said(outcome.summary),
            winner=outcome.team,
            **dict.fromkeys(["waiting_since", "started_at", "ended_at"], now),
        )

    return store


def assert_filled_in(expected):
    backfill.fill_in_outcomes(apps, connection.schema_editor())
    rewording.reword_outcomes(apps, connection.schema_editor())
    for match, outcome in expected.items():
        match.refresh_from_db()
        assert match.outcome == outcome
        assert match.summary_phrase.dump() == outcome.summary.dump()


@pytest.mark.slow
@pytest.mark.parametrize("name", ["classic", "express", "duet", "insider"])
def test_an_old_match_gets_the_outcome_that_a_new_one_would(stored, monkeypatch, name):
    monkeypatch.setattr(backfill, "BATCH", 5)
    rng, expected = Random(name), {}
    for number in range(12):
        deal = random_deal(GAMES[name], rng, players=4)
        *_, last = random_moments(deal, rng, luck=number % 3 * 2)
        expected[stored(name, last.game.outcome, last.game.dump())] = last.game.outcome
    assert_filled_in(expected)


def test_an_old_score_keeps_its_minus_sign_and_an_old_draw_is_a_draw(stored):
    outcomes = [
        scoring.by_standstill({"crimson": -5, "indigo": -5}),
        scoring.by_standstill({"crimson": -10, "indigo": 25}),
        scoring.by_finishing({"crimson": 90, "indigo": 75}, "indigo"),
    ]
    assert_filled_in({stored("express", outcome): outcome for outcome in outcomes})


def test_an_insider_match_that_was_void_is_reworded(stored):
    void = Phrase("The round is void: the Master was gone for a minute.", {})
    match = stored("insider", Outcome(void, is_draw=True))
    match.summary_phrase = void
    match.save()
    rewording.reword_outcomes(apps, connection.schema_editor())
    match.refresh_from_db()
    assert match.summary == match.summary_phrase.id
    assert match.summary == "Nobody wins: the Master was gone for a minute."


@pytest.mark.parametrize("message", backfill.SUMMARIES)
def test_each_summary_of_release_1_is_recognised(message):
    values = dict.fromkeys(["winner", "loser", "finisher"], "Indigo")
    summary = message % (values | dict.fromkeys(["high", "low", "score", "agents"], 15))
    found = Phrase.load(backfill.phrase_of(summary))
    assert (found.id, found) == (message, summary)


def test_a_summary_that_is_not_recognised_is_kept_as_it_is():
    assert Phrase.load(backfill.phrase_of("Won by 100%.")) == "Won by 100%."


def test_a_stored_phrase_survives_dumpdata(stored):
    outcome = scoring.by_black_chit("indigo")
    match = stored("express", outcome)
    match.summary_phrase = outcome.summary
    (loaded,) = serializers.deserialize("json", serializers.serialize("json", [match]))
    assert loaded.object.summary_phrase.dump() == outcome.summary.dump()
