from random import Random

import pytest

from games.rules.classic import Classic
from games.rules.duet import Duet
from games.rules.engine import Timers
from games.rules.express import Express
from tests.games.rules.playing import Match
from tests.games.rules.random_play import random_deal

pytestmark = pytest.mark.parametrize("engine", [Classic, Express, Duet])
TIMERS = Timers(clue=60, guess=90)


def dealt(engine, timers=TIMERS):
    return Match(random_deal(engine, Random(0), timers=timers).game)


def give_clue(match):
    """Open the guessing, and return a card that will not end it."""
    seat, layout = match.waiting_for[0], match.game.layout()
    if "keys" in layout:
        match.clue(seat, "zqx")
        return layout["words"][layout["keys"][0].index("green")]
    team = match.view()["team"]
    if "hands" in layout:
        real = [bool(card["targets"]) for card in layout["hands"][team]].index(True)
        match.send(seat, "broadcast", card=real)
    else:
        match.clue(seat, "zqx")
    return layout["words"][layout["key"].index(team)]


def endings(match):
    return [turn["ending"] for turn in match.view()["turns"]]


def test_the_clue_and_the_guessing_each_have_a_countdown(engine):
    match = dealt(engine)
    assert match.game.deadline == 60
    match.now = 10
    give_clue(match)
    assert match.game.deadline == 100


def test_the_guessing_countdown_covers_the_whole_turn(engine):
    match = dealt(engine)
    word = give_clue(match)
    match.now = 50
    match.guess(match.waiting_for[0], word)
    assert match.game.deadline == 90


def test_the_turn_passes_when_no_clue_comes(engine):
    match = dealt(engine)
    match.time_out()
    assert (endings(match), match.game.deadline) == (["timeout", ""], 120)


def test_the_turn_passes_when_guessing_runs_out_even_with_no_guess(engine):
    match = dealt(engine)
    giver = match.waiting_for[0]
    word = give_clue(match)
    match.pick(match.waiting_for[0], word)
    match.time_out()
    assert (endings(match), match.view()["picks"]) == (["timeout", ""], [])
    assert giver not in match.waiting_for


def test_after_an_outage_the_next_countdown_starts_from_now(engine):
    assert dealt(engine).game.expire(5000).deadline == 5060


def test_either_countdown_can_be_switched_off(engine):
    match = dealt(engine, Timers(clue=60))
    give_clue(match)
    assert match.game.deadline is None
    assert dealt(engine, Timers(guess=90)).game.deadline is None
