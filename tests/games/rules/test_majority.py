"""G8: a card, or End turn, needs the picks of more than half of the guessers who are there."""

from random import Random

import pytest

from games.rules.classic import Classic
from games.rules.classic.table_mode import TableMode
from games.rules.engine import Actor, Timers, Voter
from games.rules.express import Express
from tests.games.rules import test_classic, test_express
from tests.games.rules.boards import classic, express
from tests.games.rules.playing import Match, refused
from tests.games.rules.random_play import random_action, random_deal

GUESSER = "crimson-guesser"
TIMERS = Timers(clue=60, guess=90)
OWN, OTHER_OWN, ENEMY, BLACK = 0, 1, 12, 24  # On both boards.


def seat(match, players, away=()):
    team = [Voter(GUESSER, player, player not in away) for player in players]
    match.game = match.game.voting([*team, Voter("indigo-guesser", 99)])


@pytest.fixture(params=["classic", "express"])
def match(request):
    """Five guessers, who have made the turn's first guess."""
    if request.param == "classic":
        match = classic(test_classic.BOARD, timers=TIMERS)
        match.clue("crimson-spymaster")
    else:
        match = express(test_express.BOARD, test_express.HANDS, timers=TIMERS)
        match.send("crimson-operator", "broadcast", card=0)
    match.guess(GUESSER, "drum")
    seat(match, range(1, 6))
    return match


def pick(match, card, *players, **how):
    for player in players:
        match.send(GUESSER, "pick", card=card, player=player, **how)


def stop(match, *players):
    for player in players:
        match.send(GUESSER, "end_turn", player=player)


def guessed(match):
    return [guess["card"] for guess in match.view()["turns"][0]["guesses"][1:]]


def test_a_card_is_locked_only_once_more_than_half_have_picked_it(match):
    pick(match, OWN, 1, 2)
    pick(match, BLACK, 5)
    assert "lock" not in match.offered(GUESSER)
    with refused("no_majority", "3 guessers must pick"):
        match.send(GUESSER, "lock", card=OWN)
    pick(match, OWN, 3)
    assert (match.offered(GUESSER)["lock"], guessed(match)) == ({"card": [OWN]}, [])
    with refused("no_majority"):
        match.send(GUESSER, "lock", card=BLACK, player=5)
    match.send(GUESSER, "lock", card=OWN, player=4)
    assert guessed(match) == [OWN]


@pytest.mark.parametrize(("guessers", "needed"), [(1, 1), (2, 2), (3, 2), (4, 3), (14, 8)])
def test_half_is_not_enough(match, guessers, needed):
    seat(match, range(guessers))
    assert match.view()["majority"]["needed"] == needed


def test_end_turn_is_picked_in_place_of_a_card_and_ends_the_turn_with_a_majority(match):
    pick(match, OWN, 1)
    stop(match, 1, 1, 2)
    assert (match.view()["picks"], match.view()["majority"]["end_turn"]) == ([], [1, 2])
    pick(match, None, 1)
    pick(match, OWN, 2)
    stop(match, 3, 4)
    assert match.view()["team"] == "crimson"
    stop(match, 5)
    assert (match.view()["turns"][0]["ending"], match.game.stops) == ("stopped", ())


def test_those_who_are_away_or_gone_count_neither_way(match):
    pick(match, BLACK, 4, 5)
    seat(match, [1, 2, 3, 4], away=[4])
    assert match.view()["majority"] == {"voters": [1, 2, 3], "needed": 2, "end_turn": []}
    pick(match, OWN, 1, 2)
    assert match.offered(GUESSER)["lock"] == {"card": [OWN]}


def test_nothing_happens_just_because_someone_leaves(match):
    stop(match, 1, 2)
    seat(match, [1, 2])
    assert match.view()["team"] == "crimson"
    stop(match, 2)
    assert match.view()["team"] == "indigo"


def test_a_bots_pick_is_no_vote_and_a_bot_left_alone_needs_none(match):
    seat(match, [1, 2])
    pick(match, OWN, 1)
    pick(match, OWN, 7, is_bot=True)
    assert "lock" not in match.offered(GUESSER)
    seat(match, [1, 2], away=[1, 2])
    match.send(GUESSER, "lock", card=OWN, player=7, is_bot=True)
    match.send(GUESSER, "end_turn", player=7, is_bot=True)
    assert (guessed(match), match.view()["team"]) == ([OWN], "indigo")


@pytest.mark.parametrize(
    ("picks", "locked", "ending"),
    [
        ([OWN], [OWN], "timeout"),
        ([BLACK, OWN, OWN], [OWN], "timeout"),
        ([ENEMY, ENEMY, "stop"], [ENEMY], "miss"),
        ([OWN, OTHER_OWN], [], "timeout"),
        ([OWN, "stop"], [], "timeout"),
        ([], [], "timeout"),
    ],
)
def test_the_clock_locks_a_card_with_strictly_the_most_picks(match, picks, locked, ending):
    for player, card in enumerate(picks, 1):
        stop(match, player) if card == "stop" else pick(match, card, player)
    match.time_out()
    assert guessed(match) == locked
    assert [turn["ending"] for turn in match.view()["turns"]] == [ending, ""]
    assert match.game.deadline == match.now + TIMERS.clue


def test_the_clock_can_end_the_match_even_with_the_whole_team_away(match):
    pick(match, BLACK, 1)
    seat(match, [1, 2], away=[1, 2])
    match.time_out()
    assert match.game.outcome.team == "indigo"


def test_a_pick_that_was_outvoted_is_not_left_for_the_clock(match):
    pick(match, BLACK, 5)
    pick(match, OWN, 1, 2, 3)
    match.send(GUESSER, "lock", card=OWN)
    match.time_out()
    assert guessed(match) == [OWN]


def test_without_the_rule_one_guesser_decides_and_the_clock_locks_nothing(match):
    stop(match, 2)
    match.game = match.game.voting([])
    assert ("majority" in match.view(), match.game.stops) == (False, ())
    pick(match, OTHER_OWN, 2)
    match.guess(GUESSER, "apple")
    match.time_out()
    assert guessed(match) == [OWN]


def test_an_operator_votes_with_the_team_but_broadcasts_alone():
    match = express(test_express.BOARD, test_express.HANDS)
    match.game = match.game.voting([Voter("crimson-operator", 1), Voter(GUESSER, 2)])
    assert "majority" not in match.view()
    match.send("crimson-operator", "broadcast", card=0)
    assert match.view()["majority"]["voters"] == [1, 2]


def test_one_screen_has_nobody_to_agree_with():
    match = Match(random_deal(TableMode, Random(0)).game.voting([Voter("table", 1)]))
    match.send("table", "pick", card=0)
    match.time_out()
    assert not match.view()["turns"][0]["guesses"]


@pytest.mark.parametrize("engine", [Classic, Express])
def test_whatever_is_offered_is_accepted_as_people_come_and_go(engine):
    rng = Random(0)
    deal = random_deal(engine, rng, players=8)
    game, votes = deal.game.start(0), 0
    for _ in range(300):
        people = deal.seating.items()
        game = game.voting([Voter(seat, player, rng.random() < 0.8) for player, seat in people])
        if game.outcome:
            game = deal.game.start(0)
        actors = [Actor(seat, player) for player, seat in people if game.view(seat)["actions"]]
        actor, votes = rng.choice(actors), votes + bool(game.vote)
        action = random_action(game.view(actor.seat)["actions"], rng)
        game = game.apply(actor, engine.read_action(action), 0)
        game = game.expire(0) if game.deadline and rng.random() < 0.05 else game
    assert votes > 100
    assert engine.load(game.dump()) == game
