from itertools import pairwise

import pytest

from games.rules.classic import Classic
from games.rules.duet import Duet
from games.rules.engine import SPECTATOR
from games.rules.express import Express
from games.words.packs import Card, Pack, built_in_pack
from tests.games.rules.playing import refused
from tests.games.rules.random_play import one_room


def pack_of(size):
    return Pack(f"pack-of-{size}", "", tuple(Card(f"word {number}") for number in range(size)))


def boards(matches):
    return [set(game.layout()["words"]) for game in one_room(matches)]


def test_sixteen_games_use_each_of_400_words_once_and_the_next_shares_none_with_the_last():
    *sixteen, following = boards([(Classic, pack_of(400))] * 17)
    assert len(set().union(*sixteen)) == 400
    assert following.isdisjoint(sixteen[-1])


def test_classic_and_duet_share_a_rooms_memory_of_words():
    assert len(set().union(*boards([(Classic, pack_of(100)), (Duet, pack_of(100))] * 2))) == 100


def test_a_room_keeps_its_place_in_a_pack_while_it_plays_another():
    first, _, second = boards([(Classic, pack_of(size)) for size in (50, 60, 50)])
    assert first.isdisjoint(second)


def test_the_last_few_words_of_a_pack_are_dealt_before_it_starts_again():
    assert len(set().union(*boards([(Classic, pack_of(60))] * 3))) == 60


@pytest.mark.parametrize("size", [25, 30, 49, 50, 60, 110])
def test_a_board_shares_as_few_words_with_the_last_as_the_pack_allows(size):
    dealt = boards([(Classic, pack_of(size))] * 12)
    assert {len(board) for board in dealt} == {25}
    assert {len(last & board) for last, board in pairwise(dealt)} == {max(0, 50 - size)}


@pytest.mark.parametrize("engine", [Classic, Duet])
def test_a_pack_too_small_for_a_board_is_refused(engine):
    engine.check_pack(pack_of(25))
    with refused("bad_pack", "needs 25 words, and this pack has 24"):
        engine.check_pack(pack_of(24))


@pytest.mark.parametrize("engine", [Classic, Express])
def test_the_first_start_is_random_and_each_rematch_gives_it_to_the_other_team(engine):
    rooms = [one_room([(engine, built_in_pack("en"))] * 3, seed) for seed in range(8)]
    assert {tuple(game.view(SPECTATOR)["team"] for game in room) for room in rooms} == {
        ("crimson", "indigo", "crimson"),
        ("indigo", "crimson", "indigo"),
    }
