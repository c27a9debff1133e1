"""N2 and N5: how a game ends at an event's time limit, and what it records of its words."""

from random import Random

import pytest

from games.rules.engine import Setup
from games.rules.lineups import seat_everyone
from games.rules.records import JudgedGuess, Miss
from games.rules.registry import GAMES
from games.words.packs import built_in_pack
from tests.games.rules.boards import classic, duet
from tests.games.rules.playing import Match, refused

CLASSIC = """
    ant:C  bee:C  cow:C  dog:C  eel:C
    fig:C  gum:C  hat:C  ink:C  jam:I
    kit:I  log:I  map:I  net:I  oak:I
    pig:I  rug:I  sun:-  tea:-  urn:-
    van:-  wax:-  yak:-  zip:-  orb:X
"""
DUET = """
    ant:GG  bee:GG  cow:GG  dog:G-  eel:G-
    fig:G-  gum:G-  hat:G-  ink:GX  jam:-G
    kit:-G  log:-G  map:-G  net:-G  oak:XG
    pig:--  rug:--  sun:--  tea:--  urn:--
    van:--  wax:--  yak:-X  zip:X-  orb:XX
"""


def dealt(game):
    spec = GAMES[game].spec
    setup = Setup(built_in_pack("en"), seat_everyone(spec.places, dict.fromkeys(range(1, 5), "")))
    return Match(GAMES[game].deal(setup, Random(1)).game)


@pytest.mark.parametrize(("found", "winner"), [("", "indigo"), ("ant", ""), ("ant bee", "crimson")])
def test_classic_goes_to_the_side_with_fewer_cards_left(found, winner):
    match = classic(CLASSIC)
    match.clue("crimson-spymaster")
    match.guess("crimson-guesser", found)
    outcome = match.game.call_time().outcome
    assert (outcome.team, outcome.is_draw) == (winner, not winner)


@pytest.mark.parametrize("is_level", [True, False])
def test_express_goes_to_the_higher_score(is_level):
    match = dealt("express")
    team = match.view()["team"]
    place, clue = next(each for each in enumerate(match.game.board.hands[team]) if each[1].targets)
    words = [match.game.board.words[card] for card in clue.targets]
    if not is_level:
        match.send(f"{team}-operator", "broadcast", card=place)
        match.guess(f"{team}-guesser", words[0])
    game = match.game.call_time()
    assert (game.outcome.team, game.outcome.is_draw) == ("" if is_level else team, is_level)
    assert [each.word for each in game.record().missed] == ([] if is_level else words[1:])


@pytest.mark.parametrize("game", ["classic", "express", "duet"])
def test_once_time_is_called_the_game_is_over_and_stays_so(game):
    match = dealt(game)
    match.game = GAMES[game].load(match.game.call_time().dump())
    assert (match.view()["phase"], match.waiting_for) == ("over", [])
    with refused("game_over"):
        match.send(match.game.seats[0].key, "end_turn")


def test_insider_ends_by_its_own_clocks():
    assert dealt("insider").game.call_time().outcome is None


def test_a_record_says_what_was_meant_found_and_mistaken():
    match = classic(CLASSIC)
    match.clue("crimson-spymaster", meant="ant bee")
    match.guess("crimson-guesser", "ant jam")
    match.clue("indigo-spymaster", meant="kit")
    record = match.game.call_time().record()
    assert (record.meant, record.missed) == (("ant", "bee", "kit"), (Miss("bee", frozenset({1})),))
    assert record.guesses == (JudgedGuess(1, "ant", True), JudgedGuess(1, "jam", False))
    assert len(record.meanings) == 25


def test_a_duet_guess_is_right_if_it_is_green_on_the_givers_key():
    match = duet(DUET)
    match.clue("crimson", meant="ant")
    match.guess("indigo", "ant jam")
    game = match.game.call_time()
    assert [guess.is_right for guess in game.record().guesses] == [True, False]
    assert game.outcome.summary == "Time is up, with 1 of 15 agents found."
