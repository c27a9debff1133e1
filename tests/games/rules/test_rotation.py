"""G7, as a function of the lineup."""

from collections import Counter

from games.rules.classic import Classic
from games.rules.duet import Duet
from games.rules.insider import Insider
from games.rules.lineups import NEXT, PASS, Standing, rotate, seat_everyone

CLASSIC, DUET, INSIDER = (engine.spec.places for engine in (Classic, Duet, Insider))
TEAM = {1: "crimson-spymaster", 2: "crimson-guesser", 3: "crimson-guesser"}
PAIR = {1: "crimson", 2: "indigo"}
JUST_LED = Standing(waits_from=2)


def spymaster(lineup):
    return next(player for player, place in lineup.items() if place == "crimson-spymaster")


def test_whoever_has_waited_longest_changes_places_with_the_spymaster():
    people = {1: JUST_LED, 2: Standing(waits_from=1), 3: Standing()}
    assert rotate(CLASSIC, TEAM, people) == TEAM | {1: "crimson-guesser", 3: "crimson-spymaster"}


def test_nobody_who_is_away_is_made_spymaster():
    assert spymaster(rotate(CLASSIC, TEAM, {1: JUST_LED, 3: Standing(waits_from=1)})) == 3


def test_a_spymaster_stays_if_all_the_others_pass():
    people = {1: JUST_LED, 2: Standing(wish=PASS), 3: Standing(wish=PASS)}
    assert rotate(CLASSIC, TEAM, people) == TEAM


def test_bots_never_rotate():
    assert rotate(CLASSIC, TEAM, {1: JUST_LED}, bots=[2, 3]) == TEAM
    assert rotate(CLASSIC, TEAM, {2: Standing(), 3: Standing()}, bots=[1]) == TEAM


def test_nobody_sits_out_while_a_bot_or_an_absent_player_has_a_seat():
    people = {1: Standing(), 3: Standing()}
    for bots in ([2], []):
        assert rotate(DUET, PAIR, people, bots) == {1: "crimson", 3: "indigo"}


def test_wishes_decide_who_comes_in_and_who_goes_out():
    people = {1: Standing(), 2: Standing(wish=NEXT), 3: Standing(wish=PASS), 4: Standing()}
    assert rotate(DUET, PAIR, people) == {4: "crimson", 2: "indigo"}


def test_eleven_at_insider_sit_out_equally_often():
    everyone, sat_out = range(1, 12), Counter()
    lineup = seat_everyone(INSIDER, dict.fromkeys(everyone, ""))
    for _ in range(11):
        sat_out.update(each for each in everyone if each not in lineup)
        lineup = rotate(INSIDER, lineup, {n: Standing(sat_out=sat_out[n]) for n in everyone})
    assert sat_out == dict.fromkeys(everyone, 3)
