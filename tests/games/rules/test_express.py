import pytest

from games.rules.engine import SPECTATOR, Timers
from tests.games.rules.boards import express
from tests.games.rules.playing import refused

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
def match():
    return express(BOARD, HANDS, timers=Timers(clue=60, guess=90))


def play(match, clue, words=""):
    """The Operator who holds the clue broadcasts it and taps these cards."""
    team = next(team for team, hand in HANDS.items() if clue in hand)
    match.send(f"{team}-operator", "broadcast", card=list(HANDS[team]).index(clue))
    match.guess(f"{team}-operator", words)


def points(match, turn):
    return [tap["points"] for tap in match.view()["turns"][turn]["guesses"]]


def scores(match):
    return tuple(match.view()["scores"].values())


def state(match, clue):
    return next(card["state"] for card in match.view(OPERATOR)["hand"] if card["clue"] == clue)


@pytest.mark.parametrize("seat", [OPERATOR, GUESSER, RIVAL, SPECTATOR])
def test_nobody_sees_a_key(match, seat):
    assert {card["kind"] for card in match.view(seat)["cards"]} == {None}
    assert match.view(seat)["left"] == {"crimson": 12, "indigo": 12}


def test_only_an_operator_sees_their_teams_hand(match):
    assert [card["clue"] for card in match.view(RIVAL)["hand"]] == list(HANDS["indigo"])
    assert match.view(RIVAL_GUESSER)["hand"] is None
    assert match.view(SPECTATOR)["hand"] is None


def test_an_operator_is_not_told_which_clues_are_fakes(match):
    view = match.view(OPERATOR)
    assert view["hand"] == [{"clue": clue, "state": "fresh"} for clue in HANDS["crimson"]]
    assert view["hands"] is None
    assert view["actions"] == {"broadcast": {"card": [0, 1, 2, 3, 4, 5]}, "pass": {}}


def test_an_unused_clue_looks_the_same_once_its_cards_are_all_found(match):
    play(match, "fruit", "cat dog horse")
    match.send(RIVAL, "pass")
    assert state(match, "animal") == "fresh"
    play(match, "animal")
    assert match.view()["phase"] == "guess"


def test_a_turn_opens_with_its_operators_broadcast(match):
    with refused("not_allowed", "Broadcast"):
        match.pick(OPERATOR, "apple")
    for seat in (GUESSER, RIVAL, SPECTATOR):
        with refused("not_your_turn"):
            match.send(seat, "broadcast", card=0)
    play(match, "fruit")
    assert match.view()["turns"][0]["clue"] == {"word": "fruit"}
    with refused("not_allowed", "already been broadcast"):
        play(match, "animal")


@pytest.mark.parametrize("card", [-1, 6])
def test_only_a_card_of_the_hand_can_be_broadcast(match, card):
    with refused("bad_card", "not in your hand"):
        match.send(OPERATOR, "broadcast", card=card)


def test_an_operator_may_pass(match):
    match.send(OPERATOR, "pass")
    assert match.waiting_for == [RIVAL]


def test_the_operator_and_the_guessers_share_three_taps(match):
    play(match, "fruit", "apple")
    match.guess(GUESSER, "lemon")
    assert (match.view()["guesses_left"], match.waiting_for) == (1, [OPERATOR, GUESSER])
    match.pick(OPERATOR, "plum", player=1)
    match.lock(GUESSER, "plum", player=2)
    assert match.waiting_for == [RIVAL]


def test_a_tap_is_a_pick_and_a_lock_by_the_team_on_turn(match):
    play(match, "fruit")
    with refused("not_picked"):
        match.lock(GUESSER, "apple")
    match.pick(GUESSER, "apple")
    assert not match.card("apple")["revealed"]
    for seat in (RIVAL, RIVAL_GUESSER, SPECTATOR):
        with refused("not_your_turn"):
            match.lock(seat, "apple")


@pytest.mark.parametrize("words", ["", "apple"])
def test_a_team_may_stop_sooner(match, words):
    play(match, "fruit", words)
    match.pick(GUESSER, "lemon")
    match.send(GUESSER, "end_turn")
    assert (match.waiting_for, match.view()["picks"]) == ([RIVAL], [])


def test_the_clues_card_scores_fifteen_and_another_own_card_ten(match):
    play(match, "fruit", "apple cat lemon")
    assert points(match, 0) == [15, 10, 15]
    assert scores(match) == (40, 0)


def test_an_enemy_card_costs_five_ends_the_turn_and_counts_toward_their_twelve(match):
    play(match, "fruit", "bus")
    assert (scores(match), match.waiting_for) == ((-5, 0), [RIVAL])
    assert match.view()["left"] == {"crimson": 12, "indigo": 11}


@pytest.mark.parametrize(("word", "cost"), [("tram", 0), ("hat", -5)])
def test_an_enemy_card_is_free_only_if_its_clue_has_been_broadcast(match, word, cost):
    match.send(OPERATOR, "pass")
    play(match, "travel")
    match.send(RIVAL, "end_turn")
    play(match, "fruit", word)
    assert (points(match, 2), match.waiting_for) == ([cost], [RIVAL])


def test_a_fake_is_announced_loses_the_turn_and_cannot_be_broadcast_again(match):
    play(match, "ocean")
    assert match.view()["turns"][0]["ending"] == "fake"
    assert match.waiting_for == [RIVAL]
    match.send(RIVAL, "pass")
    assert state(match, "ocean") == "fake"
    assert match.offered(OPERATOR)["broadcast"]["card"] == [0, 2, 3, 4, 5]
    with refused("bad_card", "fake"):
        play(match, "ocean")


def test_a_used_clue_can_be_broadcast_again_until_its_cards_are_all_found(match):
    play(match, "fruit", "apple cat dog")
    match.send(RIVAL, "pass")
    assert state(match, "fruit") == "used"
    play(match, "fruit", "lemon plum horse")
    assert points(match, 2) == [15, 15, 10]
    match.send(RIVAL, "pass")
    assert state(match, "fruit") == "done"
    with refused("bad_card", "already revealed"):
        play(match, "fruit")


def test_the_black_chit_loses_whatever_the_score(match):
    play(match, "fruit", "apple lemon trap")
    assert scores(match) == (30, 0)
    assert match.game.outcome.team == "indigo"
    assert match.game.outcome.winners == {RIVAL, RIVAL_GUESSER}


def test_revealing_all_twelve_earns_fifteen_more_and_ends_the_game(match):
    for clue in ("fruit", "animal", "music"):
        play(match, clue, HANDS["crimson"][clue])
        match.send(RIVAL, "pass")
    play(match, "tree", "oak elm pine")
    assert scores(match) == (12 * 15 + 15, 0)
    assert match.view()["bonus"] == {"team": "crimson", "points": 15}
    assert match.game.outcome.summary.startswith("Crimson wins 195 to 0")


def near_the_end(match):
    """Crimson has found nine cards for 90 points, and Indigo nine for 135."""
    play(match, "tree", "apple lemon plum")
    play(match, "travel", "bus tram train")
    play(match, "tree", "cat dog horse")
    play(match, "clothes", "hat coat glove")
    play(match, "tree", "drum flute piano")
    play(match, "sky", "moon star comet")


def test_the_finisher_can_lose(match):
    near_the_end(match)
    match.send(OPERATOR, "pass")
    play(match, "cutlery", "fork spoon oak")
    play(match, "tree", "elm pine")
    assert (scores(match), match.game.outcome.team) == ((135, 165), "indigo")


def test_a_level_score_goes_to_the_finisher(match):
    near_the_end(match)
    play(match, "fruit")
    match.send(OPERATOR, "end_turn")
    play(match, "cutlery", "fork")
    match.send(RIVAL, "end_turn")
    play(match, "tree", "oak elm pine")
    assert (scores(match), match.game.outcome.team) == ((150, 150), "crimson")


def test_a_team_finishes_even_if_the_enemy_reveals_its_last_card(match):
    near_the_end(match)
    play(match, "tree", "oak elm")
    match.send(OPERATOR, "end_turn")
    play(match, "cutlery", "pine")
    assert match.view()["bonus"]["team"] == "crimson"
    assert scores(match) == (135, 135)


def test_four_turns_without_a_tap_end_the_game_on_points(match):
    play(match, "fruit", "bus")
    play(match, "desert")
    match.send(OPERATOR, "pass")
    match.time_out()
    play(match, "fruit")
    assert (match.view()["idle_turns"], match.game.outcome) == (3, None)
    match.send(GUESSER, "end_turn")
    assert match.game.outcome.summary.startswith("Indigo wins 0 to −5")


def test_any_tap_resets_the_count_of_idle_turns(match):
    match.time_out(3)
    play(match, "travel", "apple")
    match.time_out(3)
    assert match.game.outcome is None


def test_a_level_score_after_four_idle_turns_is_a_draw(match):
    match.time_out(4)
    outcome = match.game.outcome
    assert (outcome.is_draw, outcome.winners, outcome.team) == (True, set(), "")


def test_each_team_has_a_private_chat_that_changing_sides_cannot_reach(match):
    seats = match.game.seats
    assert [seat.private_chat for seat in seats] == [seat.team for seat in seats]
    rivals = [(one, other) for one in seats for other in seats if one.team != other.team]
    assert not any(one.secrets <= other.secrets for one, other in rivals)


def test_at_the_end_every_clue_is_shown_with_its_cards_and_the_fakes_are_exposed(match):
    play(match, "fruit", "trap")
    view = match.view()
    words = [card["word"] for card in view["cards"]]
    for team, hand in view["hands"].items():
        shown = {card["clue"]: " ".join(words[at] for at in card["targets"]) for card in hand}
        assert shown == HANDS[team]
    assert [card["clue"] for card in view["hands"]["indigo"] if card["fake"]] == [
        "desert",
        "school",
    ]
    assert match.card("bus")["kind"] == "indigo"
