from collections import Counter
from random import Random

import pytest

from games.rules.duet import Duet
from games.rules.engine import SPECTATOR, Timers
from tests.games.rules.boards import duet
from tests.games.rules.random_play import random_deal
from tests.games.rules.table import refused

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
def table():
    return duet(BOARD, timers=Timers(clue=60, guess=90))


@pytest.fixture
def sudden_death(table):
    table.time_out(9)
    return table


def turn(table, giver, words):
    table.clue(giver)
    table.guess(INDIGO if giver == CRIMSON else CRIMSON, words)


def both_lost(table):
    outcome = table.game.outcome
    return (outcome.winners, outcome.team, outcome.is_draw) == (set(), "", False)


@pytest.mark.parametrize("seed", range(4))
def test_the_two_keys_always_overlap_in_the_same_way(table, seed):
    dealt = random_deal(Duet, Random(seed)).game.layout()
    assert list(dealt) == ["words", "keys"]
    assert len(set(dealt["words"])) == 25
    drawn = table.game.layout()
    assert Counter(zip(*dealt["keys"], strict=True)) == Counter(zip(*drawn["keys"], strict=True))


def test_each_player_sees_only_their_own_key(table):
    assert table.card("igloo", CRIMSON)["mine"] == "green"
    assert table.card("igloo", INDIGO)["mine"] == "black"
    assert table.card("igloo", INDIGO)["keys"] is None
    crimson, indigo = table.game.seats
    assert crimson.secrets - indigo.secrets
    assert indigo.secrets - crimson.secrets


@pytest.mark.parametrize(("first", "second"), [(CRIMSON, INDIGO), (INDIGO, CRIMSON)])
def test_either_player_gives_the_first_clue_and_then_they_alternate(table, first, second):
    assert table.waiting_for == [CRIMSON, INDIGO]
    turn(table, first, "piano")
    with refused("not_your_turn"):
        table.clue(first)
    turn(table, second, "queen")
    assert table.waiting_for == [first]


def test_only_the_givers_partner_guesses(table):
    table.clue(CRIMSON)
    table.pick(INDIGO, "apple")
    for seat in (CRIMSON, SPECTATOR):
        with refused("not_your_turn"):
            table.pick(seat, "apple")
        with refused("not_your_turn"):
            table.lock(seat, "apple")


def test_a_guess_is_judged_on_the_givers_key(table):
    turn(table, CRIMSON, "igloo")
    assert table.card("igloo")["found"]
    assert table.game.outcome is None


def test_the_number_sets_no_limit(table):
    table.clue(CRIMSON, number=1)
    table.guess(INDIGO, "apple baker cat drum")
    assert table.view()["phase"] == "guess"


def test_a_turn_needs_at_least_one_guess(table):
    table.clue(CRIMSON)
    with refused("not_allowed", "at least one guess"):
        table.send(INDIGO, "end_turn")


def test_an_agent_is_found_for_both_players(table):
    turn(table, CRIMSON, "apple drum piano")
    assert table.view()["agents_left"] == 13
    assert [table.view(seat)["my_agents_left"] for seat in (CRIMSON, INDIGO)] == [7, 8]
    table.clue(INDIGO)
    with refused("bad_card"):
        table.pick(CRIMSON, "apple")


def test_a_black_card_loses_for_both(table):
    turn(table, CRIMSON, "oak")
    assert both_lost(table)


def test_a_bystander_ends_the_turn_and_is_marked_with_whose_key_it_came_from(table):
    turn(table, CRIMSON, "jam")
    assert table.view()["giver"] == INDIGO
    assert table.card("jam")["marks"] == [CRIMSON]
    assert not table.card("jam")["covered"]


def test_whoever_tapped_a_bystander_cannot_tap_it_again(table):
    turn(table, CRIMSON, "jam")
    turn(table, INDIGO, "piano")
    table.clue(CRIMSON)
    with refused("bad_card"):
        table.pick(INDIGO, "jam")


def test_a_marked_card_may_still_be_green_or_black_for_the_other_player(table):
    turn(table, CRIMSON, "jam")
    turn(table, INDIGO, "jam piano")
    assert table.card("jam")["found"]
    turn(table, CRIMSON, "whale")
    turn(table, INDIGO, "whale")
    assert both_lost(table)


def test_two_marks_cover_a_card_and_free_its_word_for_clues(table):
    turn(table, CRIMSON, "piano")
    with refused("illegal_clue", "PIANO"):
        table.clue(INDIGO, "piano")
    turn(table, INDIGO, "piano")
    assert table.card("piano")["marks"] == [CRIMSON, INDIGO]
    assert table.card("piano")["covered"]
    table.clue(CRIMSON, "piano")
    assert table.place("piano") not in table.offered(INDIGO)["pick"]["card"]


@pytest.mark.parametrize(
    "end",
    [
        pytest.param(lambda table: table.guess(INDIGO, "piano"), id="bystander"),
        pytest.param(lambda table: table.send(INDIGO, "end_turn"), id="stopping"),
        pytest.param(lambda table: table.time_out(), id="timeout"),
    ],
)
def test_a_turn_costs_one_of_the_nine_however_it_ends(table, end):
    turn(table, CRIMSON, "apple")
    assert table.view()["turns_left"] == 9
    end(table)
    assert table.view()["turns_left"] == 8


def test_a_clue_followed_by_a_miss_costs_one_turn(table):
    turn(table, CRIMSON, "piano")
    assert table.view()["turns_left"] == 8


def test_a_timeout_before_the_first_clue_leaves_the_start_open_to_both(table):
    table.time_out()
    assert (table.view()["turns_left"], table.waiting_for) == (8, [CRIMSON, INDIGO])


def test_once_a_key_is_done_the_other_player_gives_every_clue(table):
    turn(table, CRIMSON, f"{SHARED} {ONLY_CRIMSONS}")
    assert table.view()["keys_done"] == [CRIMSON]
    assert table.view()["turns"][0]["ending"] == "key_done"
    turn(table, INDIGO, "jam piano")
    table.time_out()
    assert table.waiting_for == [INDIGO]


def test_a_guesser_can_finish_their_own_key_on_a_shared_agent(table):
    turn(table, CRIMSON, f"{ONLY_CRIMSONS} piano")
    turn(table, INDIGO, SHARED)
    assert table.view()["keys_done"] == [CRIMSON]
    assert (table.view()["turns_left"], table.waiting_for) == (7, [INDIGO])


def test_the_fifteenth_agent_wins_for_both(table):
    turn(table, CRIMSON, f"{SHARED} {ONLY_CRIMSONS}")
    turn(table, INDIGO, ONLY_INDIGOS)
    assert table.game.outcome.winners == {CRIMSON, INDIGO}
    assert table.game.outcome.team == ""


def test_sudden_death_follows_the_ninth_turn_and_has_no_clues(table):
    table.time_out(8)
    turn(table, CRIMSON, "piano")
    assert (table.view()["phase"], table.view()["turns_left"]) == ("sudden_death", 0)
    with refused("not_allowed", "sudden death"):
        table.clue(INDIGO)
    table.guess(CRIMSON, "apple")
    with refused("not_allowed", "sudden death"):
        table.send(CRIMSON, "end_turn")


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


def test_chat_stays_open_to_both_players(table):
    table.clue(CRIMSON)
    assert table.game.may_chat(CRIMSON)
    assert table.game.may_chat(INDIGO)


def test_spectators_see_neither_key_until_the_end_and_then_both(table):
    assert {(card["mine"], card["keys"]) for card in table.view()["cards"]} == {(None, None)}
    turn(table, CRIMSON, "zebra")
    assert table.card("igloo")["keys"] == {CRIMSON: "green", INDIGO: "black"}


def test_a_partner_learns_what_a_clue_was_meant_for_only_at_the_end(table):
    table.clue(CRIMSON, meant="apple")
    assert table.view(CRIMSON)["turns"][0]["clue"]["meant"] == [0]
    assert "meant" not in table.view(INDIGO)["turns"][0]["clue"]
    table.guess(INDIGO, "zebra")
    assert table.view(INDIGO)["turns"][0]["clue"]["meant"] == [0]
