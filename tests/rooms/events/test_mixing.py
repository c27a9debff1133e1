"""N1 to N3, as pure functions."""

from collections import Counter
from random import Random

import pytest

from games.rules.registry import GAMES
from rooms.events.mixing import empty_places, lineup_for, make_tables, meetings_at, people_in
from rooms.events.points import places_by, points_for

SIZES = {"classic": (4, 7), "express": (2, 4), "duet": (2, 3), "insider": (4, 7)}


def play(game, parties, rounds, seed=1):
    """Each round's lineups."""
    spec, rng, played = GAMES[game].spec, Random(seed), []
    led = dict.fromkeys(people_in(parties), 0)
    for _ in range(rounds):
        met = meetings_at(lineup for earlier in played for lineup in earlier)
        tables = make_tables(spec, parties, led, met, rng)
        played.append([lineup_for(spec, table, led, rng) for table in tables])
        for person in spymasters(played[-1]):
            led[person] += 1
    return played


def spymasters(lineups):
    return [each for lineup in lineups for each, place in lineup.items() if "spymaster" in place]


def alone(count):
    return [(person,) for person in range(count)]


@pytest.mark.parametrize("game", SIZES)
def test_nobody_sits_out_and_every_table_can_be_dealt(game):
    fewest, most = SIZES[game]
    for count in [*range(fewest, 33), 199, 200]:
        [lineups] = play(game, alone(count), rounds=1)
        sizes = [len(lineup) for lineup in lineups]
        assert sorted(person for lineup in lineups for person in lineup) == list(range(count))
        assert fewest <= min(sizes) <= max(sizes) <= min(most, min(sizes) + 1)
        assert not any(empty_places(GAMES[game].spec, lineup) for lineup in lineups)


def test_in_duet_an_odd_number_makes_two_share_one_seat():
    [lineups] = play("duet", alone(5), rounds=1)
    assert sorted(sorted(Counter(each.values()).values()) for each in lineups) == [[1, 1], [1, 2]]


@pytest.mark.parametrize("count", [8, 11, 31])
@pytest.mark.slow(sample=1)
def test_everyone_gives_clues_before_anyone_does_twice(count):
    led = Counter(dict.fromkeys(range(count), 0))
    for lineups in play("classic", alone(count), rounds=4):
        led.update(spymasters(lineups))
        assert max(led.values()) - min(led.values()) <= 1


@pytest.mark.parametrize(
    ("game", "count", "rounds"), [("duet", 6, 3), ("express", 32, 4), ("classic", 200, 3)]
)
def test_nobody_meets_twice_where_that_can_be_avoided(game, count, rounds):
    met = meetings_at(each for lineups in play(game, alone(count), rounds) for each in lineups)
    assert max(met.values()) == 1


@pytest.mark.slow
def test_thirty_at_five_tables_meet_again_as_little_as_they_can():
    """Six people from five tables include two from the same one."""
    met = meetings_at(each for lineups in play("classic", alone(30), 2) for each in lineups)
    assert Counter(met.values())[2] == 5


@pytest.mark.parametrize("game", SIZES)
def test_those_who_share_a_device_share_a_table(game):
    parties = [(0, 1, 2), (3, 4), (5, 6), *((person,) for person in range(7, 13))]
    for lineups in play(game, parties, rounds=2):
        assert sum(map(len, lineups)) == 13
        assert not any(empty_places(GAMES[game].spec, lineup) for lineup in lineups)
        for party in parties:
            assert any(set(party) <= lineup.keys() for lineup in lineups)


def test_those_who_share_a_device_are_on_one_side_if_the_other_can_spare_them():
    [[lineup]] = play("express", [(0, 1), (2,), (3,)], rounds=1)
    assert lineup[0] == lineup[1] != lineup[2] == lineup[3]


@pytest.mark.parametrize(
    ("result", "feats", "points"),
    [
        ("won", {}, 3),
        ("drawn", {}, 1),
        ("lost", {}, 0),
        ("won", {"agents": 15}, 3),
        ("lost", {"agents": 10}, 1),
        ("lost", {"agents": 9}, 0),
    ],
)
def test_a_win_is_worth_three_and_a_level_game_or_ten_agents_one(result, feats, points):
    assert points_for(result, feats) == points


def test_people_with_the_same_points_share_a_place():
    assert places_by({1: 6, 2: 9, 3: 9, 4: 0}) == {2: 1, 3: 1, 1: 2, 4: 3}
