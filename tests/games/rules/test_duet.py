from collections import Counter
from random import Random

import pytest

from games.rules.duet import Duet
from games.rules.engine import SPECTATOR, Timers
from tests.games.rules.boards import duet
from tests.games.rules.playing import refused
from tests.games.rules.random_play import random_deal

# Each card on Crimson's key, then on Indigo's.
BOARD = """
    apple:GG  baker:GG   cat:GG    drum:G-   eagle:G-
    fork:G-   glove:G-   hotel:G-  igloo:GX  jam:-G
    kite:-G   lemon:-G   moon:-G   nurse:-G  oak:XG
    piano:--  queen:--   river:--  star:--   tiger:--
    uncle:--  violin:--  whale:-X  yacht:X-  zebra:XX
"""
SHARED = "apple baker cat"
ONLY_CRIMSONS = "drum eagle fork glove hotel igloo"
ONLY_INDIGOS = "jam kite lemon moon nurse oak"
CRIMSON, INDIGO = "crimson", "indigo"


@pytest.fixture
def match():
    return duet(BOARD, timers=Timers(clue=60, guess=90))


@pytest.fixture
def sudden_death(match):
    match.time_out(9)
    return match


def turn(match, giver, words):
    match.clue(giver)
    match.guess(INDIGO if giver == CRIMSON else CRIMSON, words)


def both_lost(match):
    outcome = match.game.outcome
    return (outcome.winners, outcome.team, outcome.is_draw) == (set(), "", False)


@pytest.mark.parametrize("seed", range(4))
def test_the_two_keys_always_overlap_in_the_same_way(match, seed):
    dealt = random_deal(Duet, Random(seed)).game.layout()
    assert list(dealt) == ["words", "keys"]
    assert len(set(dealt["words"])) == 25
    drawn = match.game.layout()
    assert Counter(zip(*dealt["keys"], strict=True)) == Counter(zip(*drawn["keys"], strict=True))


def test_each_player_sees_only_their_own_key(match):
    assert match.card("igloo", CRIMSON)["mine"] == "green"
    assert match.card("igloo", INDIGO)["mine"] == "black"
    assert match.card("igloo", INDIGO)["keys"] is None
    crimson, indigo = match.game.seats
    assert crimson.secrets - indigo.secrets
    assert indigo.secrets - crimson.secrets


@pytest.mark.parametrize(("first", "second"), [(CRIMSON, INDIGO), (INDIGO, CRIMSON)])
def test_either_player_gives_the_first_clue_and_then_they_alternate(match, first, second):
    assert match.waiting_for == [CRIMSON, INDIGO]
    turn(match, first, "piano")
    with refused("not_your_turn"):
        match.clue(first)
    turn(match, second, "queen")
    assert match.waiting_for == [first]


def test_only_the_givers_partner_guesses(match):
    match.clue(CRIMSON)
    match.pick(INDIGO, "apple")
    for seat in (CRIMSON, SPECTATOR):
        with refused("not_your_turn"):
            match.pick(seat, "apple")
        with refused("not_your_turn"):
            match.lock(seat, "apple")


def test_a_guess_is_judged_on_the_givers_key(match):
    turn(match, CRIMSON, "igloo")
    assert match.card("igloo")["found"]
    assert match.game.outcome is None


def test_the_number_sets_no_limit(match):
    match.clue(CRIMSON, number=1)
    match.guess(INDIGO, "apple baker cat drum")
    assert match.view()["phase"] == "guess"


def test_a_turn_needs_at_least_one_guess(match):
    match.clue(CRIMSON)
    with refused("not_allowed", "at least one guess"):
        match.send(INDIGO, "end_turn")


def test_an_agent_is_found_for_both_players(match):
    turn(match, CRIMSON, "apple drum piano")
    assert match.view()["agents_left"] == 13
    assert [match.view(seat)["my_agents_left"] for seat in (CRIMSON, INDIGO)] == [7, 8]
    match.clue(INDIGO)
    with refused("bad_card"):
        match.pick(CRIMSON, "apple")


def test_a_black_card_loses_for_both(match):
    turn(match, CRIMSON, "oak")
    assert both_lost(match)


def test_a_bystander_ends_the_turn_and_is_marked_with_whose_key_it_came_from(match):
    turn(match, CRIMSON, "jam")
    assert match.view()["giver"] == INDIGO
    assert match.card("jam")["marks"] == [CRIMSON]
    assert not match.card("jam")["covered"]


def test_whoever_tapped_a_bystander_cannot_tap_it_again(match):
    turn(match, CRIMSON, "jam")
    turn(match, INDIGO, "piano")
    match.clue(CRIMSON)
    with refused("bad_card"):
        match.pick(INDIGO, "jam")


def test_a_marked_card_may_still_be_green_or_black_for_the_other_player(match):
    turn(match, CRIMSON, "jam")
    turn(match, INDIGO, "jam piano")
    assert match.card("jam")["found"]
    turn(match, CRIMSON, "whale")
    turn(match, INDIGO, "whale")
    assert both_lost(match)


def test_two_marks_cover_a_card_and_free_its_word_for_clues(match):
    turn(match, CRIMSON, "piano")
    with refused("illegal_clue", "PIANO"):
        match.clue(INDIGO, "piano")
    turn(match, INDIGO, "piano")
    assert match.card("piano")["marks"] == [CRIMSON, INDIGO]
    assert match.card("piano")["covered"]
    match.clue(CRIMSON, "piano")
    assert match.place("piano") not in match.offered(INDIGO)["pick"]["card"]


@pytest.mark.parametrize(
    "end",
    [
        pytest.param(lambda match: match.guess(INDIGO, "piano"), id="bystander"),
        pytest.param(lambda match: match.send(INDIGO, "end_turn"), id="stopping"),
        pytest.param(lambda match: match.time_out(), id="timeout"),
    ],
)
def test_a_turn_costs_one_of_the_nine_however_it_ends(match, end):
    turn(match, CRIMSON, "apple")
    assert match.view()["turns_left"] == 9
    end(match)
    assert match.view()["turns_left"] == 8


def test_a_clue_followed_by_a_miss_costs_one_turn(match):
    turn(match, CRIMSON, "piano")
    assert match.view()["turns_left"] == 8


def test_a_timeout_before_the_first_clue_leaves_the_start_open_to_both(match):
    match.time_out()
    assert (match.view()["turns_left"], match.waiting_for) == (8, [CRIMSON, INDIGO])


def test_once_a_key_is_done_the_other_player_gives_every_clue(match):
    turn(match, CRIMSON, f"{SHARED} {ONLY_CRIMSONS}")
    assert match.view()["keys_done"] == [CRIMSON]
    assert match.view()["turns"][0]["ending"] == "key_done"
    turn(match, INDIGO, "jam piano")
    match.time_out()
    assert match.waiting_for == [INDIGO]


def test_a_guesser_can_finish_their_own_key_on_a_shared_agent(match):
    turn(match, CRIMSON, f"{ONLY_CRIMSONS} piano")
    turn(match, INDIGO, SHARED)
    assert match.view()["keys_done"] == [CRIMSON]
    assert (match.view()["turns_left"], match.waiting_for) == (7, [INDIGO])


def test_the_fifteenth_agent_wins_for_both(match):
    turn(match, CRIMSON, f"{SHARED} {ONLY_CRIMSONS}")
    turn(match, INDIGO, ONLY_INDIGOS)
    assert match.game.outcome.winners == {CRIMSON, INDIGO}
    assert match.game.outcome.team == ""


def test_sudden_death_follows_the_ninth_turn_and_has_no_clues(match):
    match.time_out(8)
    turn(match, CRIMSON, "piano")
    assert (match.view()["phase"], match.view()["turns_left"]) == ("sudden_death", 0)
    with refused("not_allowed", "sudden death"):
        match.clue(INDIGO)
    match.guess(CRIMSON, "apple")
    with refused("not_allowed", "sudden death"):
        match.send(CRIMSON, "end_turn")


def test_in_sudden_death_both_tap_in_any_order_on_the_others_key(sudden_death):
    for crimsons, indigos in zip(ONLY_CRIMSONS.split(), ONLY_INDIGOS.split(), strict=True):
        sudden_death.guess(INDIGO, crimsons)
        sudden_death.guess(CRIMSON, indigos)
    sudden_death.guess(CRIMSON, SHARED)
    assert sudden_death.game.outcome.winners == {CRIMSON, INDIGO}


@pytest.mark.parametrize("word", ["drum", "igloo"])
def test_in_sudden_death_anything_but_green_loses(sudden_death, word):
    sudden_death.guess(CRIMSON, word)
    assert both_lost(sudden_death)


def test_in_sudden_death_a_player_with_nothing_left_to_find_cannot_tap(sudden_death):
    sudden_death.guess(INDIGO, f"{SHARED} {ONLY_CRIMSONS}")
    assert sudden_death.waiting_for == [CRIMSON]
    with refused("not_your_turn", "no agents left"):
        sudden_death.pick(INDIGO, "jam")


def test_in_sudden_death_each_player_locks_only_their_own_pick(sudden_death):
    sudden_death.pick(CRIMSON, "jam", player=1)
    sudden_death.pick(INDIGO, "drum", player=2)
    with refused("not_picked"):
        sudden_death.lock(CRIMSON, "drum")
    sudden_death.lock(CRIMSON, "jam")
    assert sudden_death.view()["picks"] == [{"player": 2, "card": sudden_death.place("drum")}]


def test_sudden_death_gets_one_guessing_countdown(sudden_death):
    deadline = sudden_death.now + 90
    sudden_death.now += 30
    sudden_death.guess(CRIMSON, "apple")
    assert sudden_death.game.deadline == deadline
    sudden_death.time_out()
    assert both_lost(sudden_death)


def test_chat_stays_open_to_both_players(match):
    match.clue(CRIMSON)
    assert match.game.may_chat(CRIMSON)
    assert match.game.may_chat(INDIGO)


def test_spectators_see_neither_key_until_the_end_and_then_both(match):
    assert {(card["mine"], card["keys"]) for card in match.view()["cards"]} == {(None, None)}
    turn(match, CRIMSON, "zebra")
    assert match.card("igloo")["keys"] == {CRIMSON: "green", INDIGO: "black"}


def test_a_partner_learns_what_a_clue_was_meant_for_only_at_the_end(match):
    match.clue(CRIMSON, meant="apple")
    assert match.view(CRIMSON)["turns"][0]["clue"]["meant"] == [0]
    assert "meant" not in match.view(INDIGO)["turns"][0]["clue"]
    match.guess(INDIGO, "zebra")
    assert match.view(INDIGO)["turns"][0]["clue"]["meant"] == [0]
