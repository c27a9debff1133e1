from collections import Counter
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from games.rules.engine import Setup
from games.rules.express import Express
from games.words.packs import built_in_pack
from tests.games.rules.playing import refused
from tests.games.rules.random_play import one_room

ENGLISH = built_in_pack("en")
SETUP = Setup(ENGLISH, {1: "crimson", 2: "crimson", 3: "crimson", 4: "indigo"})


def clues(game):
    return {card["clue"] for hand in game.layout()["hands"].values() for card in hand}


@pytest.mark.parametrize("seed", range(4))
def test_four_real_clues_cover_each_teams_twelve_cards_beside_two_fakes(seed):
    layout = Express.deal(SETUP, Random(seed)).game.layout()
    assert list(layout) == ["words", "key", "hands"]
    assert Counter(layout["key"]) == {"crimson": 12, "indigo": 12, "black": 1}
    owners = dict(zip(layout["words"], layout["key"], strict=True))
    for team, hand in layout["hands"].items():
        assert sorted(len(card["targets"]) for card in hand) == [0, 0, 3, 3, 3, 3]
        covered = {word for card in hand for word in card["targets"]}
        assert covered == {word for word, owner in owners.items() if owner == team}


def test_one_player_of_each_team_is_drawn_as_operator():
    seatings = {tuple(Express.deal(SETUP, Random(seed)).seating.values()) for seed in range(20)}
    assert seatings == {
        ("crimson-operator", "crimson-guesser", "crimson-guesser", "indigo-operator"),
        ("crimson-guesser", "crimson-operator", "crimson-guesser", "indigo-operator"),
        ("crimson-guesser", "crimson-guesser", "crimson-operator", "indigo-operator"),
    }


def test_a_harder_board_has_more_decoys():
    def decoys(difficulty):
        setup = replace(SETUP, options={"difficulty": difficulty})
        boards = [Express.deal(setup, Random(seed)).game.board for seed in range(5)]
        return sum(len(cards) for board in boards for cards in board.decoys.values())

    assert decoys("easy") < decoys("standard") < decoys("hard")


def test_a_room_does_not_meet_a_theme_again_within_ten_boards():
    games = one_room([(Express, ENGLISH)] * 20)
    for number, game in enumerate(games):
        assert all(clues(game).isdisjoint(clues(each)) for each in games[:number][-10:])


@pytest.mark.slow
def test_a_room_meets_recent_words_less_often_than_chance_would_have_it():
    def repeats(games):
        boards = [set(game.board.words) for game in games]
        return sum(len(last & board) for last, board in pairwise(boards))

    strangers = [Express.deal(SETUP, Random(seed)).game for seed in range(60)]
    assert repeats(one_room([(Express, ENGLISH)] * 60)) < repeats(strangers)


def test_the_built_in_english_pack_is_the_only_one_with_themes():
    Express.check_pack(ENGLISH)
    for pack in (built_in_pack("es"), replace(ENGLISH, key="custom-1")):
        with refused("bad_pack", "English pack"):
            Express.check_pack(pack)
