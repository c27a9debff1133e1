import pytest

from games.rules.engine import SPECTATOR, Timers
from tests.games.rules.boards import express
from tests.games.rules.table import refused

BOARD = """
    apple:C   lemon:C  plum:C    cat:C     dog:C
    horse:C   drum:C   flute:C   piano:C   oak:C
    elm:C     pine:C   bus:I     tram:I    train:I
    hat:I     coat:I   glove:I   moon:I    star:I
    comet:I   fork:I   spoon:I   knife:I   trap:X
"""
HANDS = {
    "crimson": {
        "fruit": "apple lemon plum",
        "ocean": "",
        "animal": "cat dog horse",
        "music": "drum flute piano",
        "castle": "",
        "tree": "oak elm pine",
    },
    "indigo": {
        "desert": "",
        "travel": "bus tram train",
        "clothes": "hat coat glove",
        "sky": "moon star comet",
        "cutlery": "fork spoon knife",
        "school": "",
    },
}
OPERATOR, GUESSER = "crimson-operator", "crimson-guesser"
RIVAL, RIVAL_GUESSER = "indigo-operator", "indigo-guesser"


@pytest.fixture
def table():
    return express(BOARD, HANDS, timers=Timers(clue=60, guess=90))


def play(table, clue, words=""):
    """The Operator who holds the clue broadcasts it and taps these cards."""
    team = next(team for team, hand in HANDS.items() if clue in hand)
    table.send(f"{team}-operator", "broadcast", card=list(HANDS[team]).index(clue))
    table.guess(f"{team}-operator", words)


def points(table, turn):
    return [tap["points"] for tap in table.view()["turns"][turn]["guesses"]]


def scores(table):
    return tuple(table.view()["scores"].values())


def state(table, clue):
    return next(card["state"] for card in table.view(OPERATOR)["hand"] if card["clue"] == clue)


@pytest.mark.parametrize("seat", [OPERATOR, GUESSER, RIVAL, SPECTATOR])
def test_nobody_sees_a_key(table, seat):
    assert {card["kind"] for card in table.view(seat)["cards"]} == {None}
    assert table.view(seat)["left"] == {"crimson": 12, "indigo": 12}


def test_only_an_operator_sees_their_teams_hand(table):
    assert [card["clue"] for card in table.view(RIVAL)["hand"]] == list(HANDS["indigo"])
    assert table.view(RIVAL_GUESSER)["hand"] is None
    assert table.view(SPECTATOR)["hand"] is None


def test_an_operator_is_not_told_which_clues_are_fakes(table):
    view = table.view(OPERATOR)
    assert view["hand"] == [{"clue": clue, "state": "fresh"} for clue in HANDS["crimson"]]
    assert view["hands"] is None
    assert view["actions"] == {"broadcast": {"card": [0, 1, 2, 3, 4, 5]}, "pass": {}}


def test_an_unused_clue_looks_the_same_once_its_cards_are_all_found(table):
    play(table, "fruit", "cat dog horse")
    table.send(RIVAL, "pass")
    assert state(table, "animal") == "fresh"
    play(table, "animal")
    assert table.view()["phase"] == "guess"


def test_a_turn_opens_with_its_operators_broadcast(table):
    with refused("not_allowed", "Broadcast"):
        table.pick(OPERATOR, "apple")
    for seat in (GUESSER, RIVAL, SPECTATOR):
        with refused("not_your_turn"):
            table.send(seat, "broadcast", card=0)
    play(table, "fruit")
    assert table.view()["turns"][0]["clue"] == {"word": "fruit"}
    with refused("not_allowed", "already out"):
        play(table, "animal")


@pytest.mark.parametrize("card", [-1, 6])
def test_only_a_card_of_the_hand_can_be_broadcast(table, card):
    with refused("bad_card", "not in your hand"):
        table.send(OPERATOR, "broadcast", card=card)


def test_an_operator_may_pass(table):
    table.send(OPERATOR, "pass")
    assert table.waiting_for == [RIVAL]


def test_the_operator_and_the_guessers_share_three_taps(table):
    play(table, "fruit", "apple")
    table.guess(GUESSER, "lemon")
    assert (table.view()["guesses_left"], table.waiting_for) == (1, [OPERATOR, GUESSER])
    table.pick(OPERATOR, "plum", player=1)
    table.lock(GUESSER, "plum", player=2)
    assert table.waiting_for == [RIVAL]


def test_a_tap_is_a_pick_and_a_lock_by_the_team_on_turn(table):
    play(table, "fruit")
    with refused("not_picked"):
        table.lock(GUESSER, "apple")
    table.pick(GUESSER, "apple")
    assert not table.card("apple")["revealed"]
    for seat in (RIVAL, RIVAL_GUESSER, SPECTATOR):
        with refused("not_your_turn"):
            table.lock(seat, "apple")


@pytest.mark.parametrize("words", ["", "apple"])
def test_a_team_may_stop_sooner(table, words):
    play(table, "fruit", words)
    table.pick(GUESSER, "lemon")
    table.send(GUESSER, "end_turn")
    assert (table.waiting_for, table.view()["picks"]) == ([RIVAL], [])


def test_the_clues_card_scores_fifteen_and_another_own_card_ten(table):
    play(table, "fruit", "apple cat lemon")
    assert points(table, 0) == [15, 10, 15]
    assert scores(table) == (40, 0)


def test_an_enemy_card_costs_five_ends_the_turn_and_counts_toward_their_twelve(table):
    play(table, "fruit", "bus")
    assert (scores(table), table.waiting_for) == ((-5, 0), [RIVAL])
    assert table.view()["left"] == {"crimson": 12, "indigo": 11}


@pytest.mark.parametrize(("word", "cost"), [("tram", 0), ("hat", -5)])
def test_an_enemy_card_is_free_only_if_its_clue_has_been_broadcast(table, word, cost):
    table.send(OPERATOR, "pass")
    play(table, "travel")
    table.send(RIVAL, "end_turn")
    play(table, "fruit", word)
    assert (points(table, 2), table.waiting_for) == ([cost], [RIVAL])


def test_a_fake_is_announced_loses_the_turn_and_cannot_be_broadcast_again(table):
    play(table, "ocean")
    assert table.view()["turns"][0]["ending"] == "fake"
    assert table.waiting_for == [RIVAL]
    table.send(RIVAL, "pass")
    assert state(table, "ocean") == "fake"
    assert table.offered(OPERATOR)["broadcast"]["card"] == [0, 2, 3, 4, 5]
    with refused("bad_card", "fake"):
        play(table, "ocean")


def test_a_used_clue_can_be_broadcast_again_until_its_cards_are_all_found(table):
    play(table, "fruit", "apple cat dog")
    table.send(RIVAL, "pass")
    assert state(table, "fruit") == "used"
    play(table, "fruit", "lemon plum horse")
    assert points(table, 2) == [15, 15, 10]
    table.send(RIVAL, "pass")
    assert state(table, "fruit") == "done"
    with refused("bad_card", "already revealed"):
        play(table, "fruit")


def test_the_black_chit_loses_whatever_the_score(table):
    play(table, "fruit", "apple lemon trap")
    assert scores(table) == (30, 0)
    assert table.game.outcome.team == "indigo"
    assert table.game.outcome.winners == {RIVAL, RIVAL_GUESSER}


def test_revealing_all_twelve_earns_fifteen_more_and_ends_the_game(table):
    for clue in ("fruit", "animal", "music"):
        play(table, clue, HANDS["crimson"][clue])
        table.send(RIVAL, "pass")
    play(table, "tree", "oak elm pine")
    assert scores(table) == (12 * 15 + 15, 0)
    assert table.view()["bonus"] == {"team": "crimson", "points": 15}
    assert table.game.outcome.summary.startswith("Crimson wins 195 to 0")


def near_the_end(table):
    """Crimson has found nine cards for 90 points, and Indigo nine for 135."""
    play(table, "tree", "apple lemon plum")
    play(table, "travel", "bus tram train")
    play(table, "tree", "cat dog horse")
    play(table, "clothes", "hat coat glove")
    play(table, "tree", "drum flute piano")
    play(table, "sky", "moon star comet")


def test_the_finisher_can_lose(table):
    near_the_end(table)
    table.send(OPERATOR, "pass")
    play(table, "cutlery", "fork spoon oak")
    play(table, "tree", "elm pine")
    assert (scores(table), table.game.outcome.team) == ((135, 165), "indigo")


def test_a_level_score_goes_to_the_finisher(table):
    near_the_end(table)
    play(table, "fruit")
    table.send(OPERATOR, "end_turn")
    play(table, "cutlery", "fork")
    table.send(RIVAL, "end_turn")
    play(table, "tree", "oak elm pine")
    assert (scores(table), table.game.outcome.team) == ((150, 150), "crimson")


def test_a_team_finishes_even_if_the_enemy_reveals_its_last_card(table):
    near_the_end(table)
    play(table, "tree", "oak elm")
    table.send(OPERATOR, "end_turn")
    play(table, "cutlery", "pine")
    assert table.view()["bonus"]["team"] == "crimson"
    assert scores(table) == (135, 135)


def test_four_turns_without_a_tap_end_the_game_on_points(table):
    play(table, "fruit", "bus")
    play(table, "desert")
    table.send(OPERATOR, "pass")
    table.time_out()
    play(table, "fruit")
    assert (table.view()["idle_turns"], table.game.outcome) == (3, None)
    table.send(GUESSER, "end_turn")
    assert table.game.outcome.summary.startswith("Indigo wins 0 to −5")


def test_any_tap_resets_the_count_of_idle_turns(table):
    table.time_out(3)
    play(table, "travel", "apple")
    table.time_out(3)
    assert table.game.outcome is None


def test_a_level_score_after_four_idle_turns_is_a_draw(table):
    table.time_out(4)
    outcome = table.game.outcome
    assert (outcome.is_draw, outcome.winners, outcome.team) == (True, set(), "")


def test_each_team_has_a_private_chat_that_changing_sides_cannot_reach(table):
    seats = table.game.seats
    assert [seat.private_chat for seat in seats] == [seat.team for seat in seats]
    rivals = [(one, other) for one in seats for other in seats if one.team != other.team]
    assert not any(one.secrets <= other.secrets for one, other in rivals)


def test_at_the_end_every_clue_is_shown_with_its_cards_and_the_fakes_are_exposed(table):
    play(table, "fruit", "trap")
    view = table.view()
    words = [card["word"] for card in view["cards"]]
    for team, hand in view["hands"].items():
        shown = {card["clue"]: " ".join(words[at] for at in card["targets"]) for card in hand}
        assert shown == HANDS[team]
    assert [card["clue"] for card in view["hands"]["indigo"] if card["fake"]] == [
        "desert",
        "school",
    ]
    assert table.card("bus")["kind"] == "indigo"
