from collections import Counter

import pytest

from games.rules.classic import Classic
from games.rules.duet import Duet
from games.rules.express import Express
from games.rules.lineups import check_lineup, neediest_place, seat_everyone
from tests.games.rules.playing import refused

CLASSIC, DUET, EXPRESS = (engine.spec.places for engine in (Classic, Duet, Express))


def newcomers(count):
    return dict.fromkeys(range(count), "")


@pytest.mark.parametrize(
    ("places", "fewest", "saying"),
    [
        (CLASSIC, 4, "Indigo needs"),
        (DUET, 2, "Duet needs two partners"),
        (EXPRESS, 2, "Indigo needs"),
    ],
)
def test_a_game_can_start_with_its_fewest_players_and_no_fewer(places, fewest, saying):
    check_lineup(places, seat_everyone(places, newcomers(fewest)))
    with refused("not_ready", saying):
        check_lineup(places, seat_everyone(places, newcomers(fewest - 1)))


def test_a_short_lineup_is_told_every_place_it_must_fill():
    with refused("not_ready", "Crimson needs a guesser. Indigo needs one Spymaster."):
        check_lineup(CLASSIC, {1: "crimson-spymaster", 2: "indigo-guesser"})


def test_extra_players_even_out_the_teams():
    assert Counter(seat_everyone(CLASSIC, newcomers(8)).values()) == {
        "crimson-spymaster": 1,
        "crimson-guesser": 3,
        "indigo-spymaster": 1,
        "indigo-guesser": 3,
    }


def test_players_keep_their_team_when_the_game_changes():
    teams = {1: "indigo", 2: "indigo", 3: "", 4: "crimson"}
    assert seat_everyone(EXPRESS, teams) == teams | {3: "crimson"}


def test_a_player_whose_team_is_full_crosses_over():
    assert seat_everyone(DUET, {1: "indigo", 2: "indigo"}) == {1: "indigo", 2: "crimson"}


def test_those_who_do_not_fit_are_left_to_watch():
    lineup = seat_everyone(DUET, newcomers(3))
    assert lineup == {0: "crimson", 1: "indigo"}
    assert neediest_place(DUET, lineup) is None
