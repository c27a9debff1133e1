from collections import Counter
from random import Random

import pytest

from games.phrases import Phrase
from games.rules.classic import Classic
from games.rules.classic.categories import CATEGORY_NAMES
from games.rules.engine import SPECTATOR, Timers
from games.rules.teams import opponent
from games.words.packs import built_in_pack
from tests.games.rules.boards import classic
from tests.games.rules.playing import refused
from tests.games.rules.random_play import random_deal

BOARD = """
    apple:C  baker:C  cat:C    drum:C   eagle:C
    fork:C   glove:C  hotel:C  igloo:C  jam:I
    kite:I   lemon:I  moon:I   nurse:I  oak:I
    piano:I  queen:I  river:-  star:-   tiger:-
    dune:-   violin:- whale:-  yacht:-  zebra:X
"""
CRIMSON_CARDS = "apple baker cat drum eagle fork glove hotel igloo"
SPYMASTER, GUESSER = "crimson-spymaster", "crimson-guesser"
RIVAL_SPYMASTER, RIVAL_GUESSER = "indigo-spymaster", "indigo-guesser"
TIMERS = Timers(clue=60, guess=90)


@pytest.fixture
def match():
    return classic(BOARD)


@pytest.fixture
def guessing(match):
    match.clue(SPYMASTER)
    return match


@pytest.mark.parametrize("seed", range(4))
def test_the_starting_team_has_nine_cards_and_the_other_eight(seed):
    game = random_deal(Classic, Random(seed)).game
    first, layout = game.view(SPECTATOR)["team"], game.layout()
    assert list(layout) == ["words", "key"]
    assert len(set(layout["words"])) == 25
    assert Counter(layout["key"]) == {first: 9, opponent(first): 8, "bystander": 7, "black": 1}


def test_only_the_spymasters_get_the_key(match):
    for seat in (SPYMASTER, RIVAL_SPYMASTER):
        assert match.card("zebra", seat)["kind"] == "black"
    for seat in (GUESSER, RIVAL_GUESSER, SPECTATOR):
        assert {card["kind"] for card in match.view(seat)["cards"]} == {None}


def test_a_turn_opens_with_the_clue_of_its_spymaster(match):
    with refused("not_your_turn"):
        match.pick(GUESSER, "apple")
    with refused("not_your_turn"):
        match.clue(RIVAL_SPYMASTER)
    match.clue(SPYMASTER)
    assert match.waiting_for == [GUESSER]


def test_a_clue_allows_one_guess_more_than_its_number(match):
    match.clue(SPYMASTER, number=2)
    match.guess(GUESSER, "apple baker")
    assert match.view()["guesses_left"] == 1
    match.guess(GUESSER, "cat")
    assert match.waiting_for == [RIVAL_SPYMASTER]


@pytest.mark.parametrize("number", [0, "infinite"])
def test_zero_and_infinity_set_no_limit(match, number):
    match.clue(SPYMASTER, number=number)
    assert match.view()["guesses_left"] is None
    match.guess(GUESSER, CRIMSON_CARDS)
    assert match.game.outcome.team == "crimson"


def test_one_tap_never_reveals_a_card(guessing):
    with refused("not_picked"):
        guessing.lock(GUESSER, "apple")
    guessing.pick(GUESSER, "apple")
    with refused("not_picked"):
        guessing.lock(GUESSER, "baker")
    assert not any(card["revealed"] for card in guessing.view()["cards"])


def test_each_guesser_has_one_pick_that_shows_whose_it_is(guessing):
    guessing.pick(GUESSER, "cat", player=1)
    guessing.pick(GUESSER, "baker", player=2)
    guessing.pick(GUESSER, "apple", player=1)
    assert guessing.view()["picks"] == [{"player": 2, "card": 1}, {"player": 1, "card": 0}]
    guessing.send(GUESSER, "pick", card=None, player=2)
    assert guessing.view()["picks"] == [{"player": 1, "card": 0}]


def test_any_guesser_may_lock_a_pick(guessing):
    guessing.pick(GUESSER, "apple", player=1)
    guessing.lock(GUESSER, "apple", player=2)
    assert guessing.card("apple") == {"word": "apple", "revealed": True, "kind": "crimson"}


def test_picks_clear_when_the_turn_ends(guessing):
    guessing.pick(GUESSER, "apple", player=2)
    guessing.guess(GUESSER, "river")
    assert guessing.view()["picks"] == []


@pytest.mark.parametrize("seat", [SPECTATOR, SPYMASTER, RIVAL_SPYMASTER, RIVAL_GUESSER])
def test_only_the_guessers_on_turn_pick_and_lock(guessing, seat):
    guessing.pick(GUESSER, "apple")
    with refused("not_your_turn"):
        guessing.pick(seat, "baker")
    with refused("not_your_turn"):
        guessing.lock(seat, "apple")


@pytest.mark.parametrize("card", [0, -1, 25])
def test_a_revealed_card_or_one_off_the_board_cannot_be_picked(guessing, card):
    guessing.guess(GUESSER, "apple")
    with refused("bad_card"):
        guessing.send(GUESSER, "pick", card=card)


def test_the_turn_can_be_ended_after_its_first_guess(guessing):
    with refused("not_allowed", "at least one guess"):
        guessing.send(GUESSER, "end_turn")
    guessing.guess(GUESSER, "apple")
    guessing.send(GUESSER, "end_turn")
    assert guessing.waiting_for == [RIVAL_SPYMASTER]


def test_an_own_card_lets_the_team_go_on(guessing):
    guessing.guess(GUESSER, "apple")
    assert guessing.waiting_for == [GUESSER]
    assert guessing.view()["left"] == {"crimson": 8, "indigo": 8}


def test_a_bystander_ends_the_turn(guessing):
    guessing.guess(GUESSER, "river")
    assert guessing.waiting_for == [RIVAL_SPYMASTER]
    assert guessing.view()["left"] == {"crimson": 9, "indigo": 8}


def test_an_enemy_card_ends_the_turn_and_counts_for_the_enemy(guessing):
    guessing.guess(GUESSER, "jam")
    assert guessing.waiting_for == [RIVAL_SPYMASTER]
    assert guessing.view()["left"] == {"crimson": 9, "indigo": 7}


def test_a_team_wins_on_its_last_card_whoever_reveals_it(guessing):
    guessing.guess(GUESSER, "apple baker cat drum eagle fork glove hotel river")
    guessing.clue(RIVAL_SPYMASTER)
    guessing.guess(RIVAL_GUESSER, "igloo")
    assert guessing.game.outcome.team == "crimson"
    assert guessing.game.outcome.winners == {SPYMASTER, GUESSER}


def test_the_black_chit_loses_at_once(guessing):
    guessing.guess(GUESSER, "apple zebra")
    assert guessing.game.outcome.team == "indigo"
    with refused("game_over"):
        guessing.pick(GUESSER, "baker")


def spend_chai(match, seat=GUESSER):
    match.send(seat, "chai")
    return match.view()["turns"][-1]["hint"]


def test_the_chai_token_tells_everyone_the_category_of_an_unrevealed_own_card():
    categories = {"apple": "Food", "jam": "Food", "lemon": "Food", "cat": "Pets", "tiger": "Pets"}
    match = classic(BOARD, categories=categories)
    match.clue(SPYMASTER)
    match.guess(GUESSER, "apple")
    assert spend_chai(match) == {"kind": "category", "text": "Pets"}


def test_the_chai_token_prefers_a_category_that_fits_two_cards():
    match = classic(BOARD, categories={"apple": "Food", "cat": "Animals", "zebra": "Animals"})
    match.clue(SPYMASTER)
    assert spend_chai(match) == {"kind": "category", "text": "Animals"}


def test_the_chai_token_tells_the_initial_of_a_custom_word(guessing):
    assert spend_chai(guessing) == {"kind": "initial", "text": "D"}


def test_the_chai_token_settles_for_a_hint_that_fits_one_card(guessing):
    guessing.guess(GUESSER, "drum")
    assert spend_chai(guessing) == {"kind": "initial", "text": "A"}


def test_the_chai_token_is_not_a_guess(guessing):
    spend_chai(guessing)
    assert guessing.view()["guesses_left"] == 10
    assert "end_turn" not in guessing.offered(GUESSER)


def test_each_team_has_one_chai_token_for_its_own_guessing(match):
    with refused("not_your_turn"):
        spend_chai(match)
    match.clue(SPYMASTER)
    spend_chai(match)
    match.guess(GUESSER, "river")
    assert match.view()["chai"] == {"crimson": False, "indigo": True}
    match.clue(RIVAL_SPYMASTER)
    spend_chai(match, RIVAL_GUESSER)
    match.guess(RIVAL_GUESSER, "star")
    match.clue(SPYMASTER)
    with refused("not_allowed", "has used its Chai Token"):
        spend_chai(match)


def test_spymasters_cannot_chat_until_the_game_is_over(guessing):
    seats = (SPYMASTER, RIVAL_SPYMASTER, GUESSER, SPECTATOR)
    assert [seat for seat in seats if guessing.game.may_chat(seat)] == [GUESSER, SPECTATOR]
    guessing.guess(GUESSER, "zebra")
    assert all(guessing.game.may_chat(seat) for seat in seats)


def test_the_key_is_a_secret_that_bars_a_player_from_guessing(match):
    secrets = {seat.key: seat.secrets for seat in match.game.seats}
    assert secrets[SPYMASTER] == secrets[RIVAL_SPYMASTER]
    assert not secrets[SPYMASTER] <= secrets[GUESSER] | secrets[RIVAL_GUESSER]


def test_spectators_see_what_guessers_see(guessing):
    guessing.guess(GUESSER, "apple")
    guessing.pick(GUESSER, "baker")
    assert guessing.view(SPECTATOR) == guessing.view(GUESSER) | {"actions": {}}


def test_everyone_sees_the_key_at_the_end(guessing):
    guessing.guess(GUESSER, "zebra")
    assert [card["kind"] for card in guessing.view()["cards"]] == guessing.game.layout()["key"]


def test_four_timeouts_in_a_row_pause_the_game_until_a_player_resumes_it():
    match = classic(BOARD, timers=TIMERS)
    match.time_out(3)
    with refused("not_allowed", "not paused"):
        match.send(GUESSER, "resume")
    match.time_out()
    assert (match.view()["phase"], match.game.deadline) == ("paused", None)
    with refused("paused"):
        match.clue(SPYMASTER)
    with refused("paused"):
        match.send(SPECTATOR, "resume")

    match.now = 5000
    match.send(RIVAL_GUESSER, "resume")
    assert (match.waiting_for, match.game.deadline) == ([SPYMASTER], 5060)


@pytest.mark.parametrize(("is_bot", "phase"), [(False, "clue"), (True, "paused")])
def test_only_a_move_by_a_person_puts_off_the_pause(is_bot, phase):
    match = classic(BOARD, timers=TIMERS)
    match.time_out(2)
    match.send(SPYMASTER, "clue", word="hint", number=1, is_bot=is_bot)
    match.time_out(2)
    assert match.view()["phase"] == phase


def test_a_hint_comes_as_a_phrase_too(guessing):
    hint = spend_chai(guessing)
    assert Phrase.load(guessing.view()["turns"][-1]["hint_phrase"]) == hint["text"]


def test_every_category_of_the_english_deck_can_be_translated():
    assert {card.category for card in built_in_pack("en").cards} == set(CATEGORY_NAMES)
