from random import Random

import pytest

from games.rules.classic import Classic
from games.rules.duet import Duet
from games.rules.engine import Timers
from games.rules.express import Express
from tests.games.rules.random_play import random_deal
from tests.games.rules.table import Table

pytestmark = pytest.mark.parametrize("engine", [Classic, Express, Duet])
TIMERS = Timers(clue=60, guess=90)


def dealt(engine, timers=TIMERS):
    return Table(random_deal(engine, Random(0), timers=timers).game)


def give_clue(table):
    """Open the guessing, and return a card that will not end it."""
    seat, layout = table.waiting_for[0], table.game.layout()
    if "keys" in layout:
        table.clue(seat, "zqx")
        return layout["words"][layout["keys"][0].index("green")]
    team = table.view()["team"]
    if "hands" in layout:
        real = [bool(card["targets"]) for card in layout["hands"][team]].index(True)
        table.send(seat, "broadcast", card=real)
    else:
        table.clue(seat, "zqx")
    return layout["words"][layout["key"].index(team)]


def endings(table):
    return [turn["ending"] for turn in table.view()["turns"]]


def test_the_clue_and_the_guessing_each_have_a_countdown(engine):
    table = dealt(engine)
    assert table.game.deadline == 60
    table.now = 10
    give_clue(table)
    assert table.game.deadline == 100


def test_the_guessing_countdown_covers_the_whole_turn(engine):
    table = dealt(engine)
    word = give_clue(table)
    table.now = 50
    table.guess(table.waiting_for[0], word)
    assert table.game.deadline == 90


def test_the_turn_passes_when_no_clue_comes(engine):
    table = dealt(engine)
    table.time_out()
    assert (endings(table), table.game.deadline) == (["timeout", ""], 120)


def test_the_turn_passes_when_guessing_runs_out_even_with_no_guess(engine):
    table = dealt(engine)
    giver = table.waiting_for[0]
    word = give_clue(table)
    table.pick(table.waiting_for[0], word)
    table.time_out()
    assert (endings(table), table.view()["picks"]) == (["timeout", ""], [])
    assert giver not in table.waiting_for


def test_after_an_outage_the_next_countdown_starts_from_now(engine):
    assert dealt(engine).game.expire(5000).deadline == 5060


def test_either_countdown_can_be_switched_off(engine):
    table = dealt(engine, Timers(clue=60))
    give_clue(table)
    assert table.game.deadline is None
    assert dealt(engine, Timers(guess=90)).game.deadline is None
