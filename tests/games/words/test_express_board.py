"""The Express dealer makes fair boards."""

import os
import subprocess
import sys
from collections import Counter
from functools import cache
from itertools import combinations
from random import Random

import msgspec
import pytest

from games.rules.express.dealing import RECIPES
from games.words.express_board import ExpressBoard, deal_board
from games.words.themes import english_themes
from tests.games.words.test_recipes import check_fair

THEMES = {theme.clue: theme for theme in english_themes()}
STANDARD = RECIPES["standard"]


@cache
def boards():
    return [deal_board(Random(seed), STANDARD) for seed in range(100)]


def clues_of(board):
    return [card.clue for hand in board.hands.values() for card in hand]


def positions(board, words):
    return tuple(position for position, word in enumerate(board.words) if word in words)


@pytest.mark.parametrize("difficulty", RECIPES)
def test_every_difficulty_deals_fair_boards(difficulty):
    for seed in range(15):
        check_fair(deal_board(Random(seed), RECIPES[difficulty]))


@pytest.mark.slow
def test_no_card_is_spelled_inside_a_clue_or_around_one():
    for board in boards():
        for clue in clues_of(board):
            assert not [word for word in board.words if word in clue or clue in word]


@pytest.mark.slow
def test_near_twin_themes_never_share_a_board():
    for board in boards():
        for one, other in combinations(clues_of(board), 2):
            assert len(set(THEMES[one].fits) & set(THEMES[other].fits)) < 2


@pytest.mark.slow
def test_no_two_clues_could_swap_a_card():
    for board in boards():
        for one, other in combinations(board.hands["crimson"] + board.hands["indigo"], 2):
            tempts_one = set(other.targets) & set(board.decoys[one.clue])
            tempts_other = set(one.targets) & set(board.decoys[other.clue])
            assert not (tempts_one and tempts_other)


@pytest.mark.slow
def test_a_fake_can_be_anywhere_in_the_hand():
    hands = [board.hands["crimson"] for board in boards()]
    places = Counter(place for hand in hands for place in range(6) if not hand[place].targets)
    assert all(20 <= places[place] <= 47 for place in range(6))


@pytest.mark.slow
def test_the_black_chit_can_be_anywhere_on_the_board():
    assert len({board.key.index("black") for board in boards()}) >= 22


@pytest.mark.slow
def test_a_room_meets_none_of_its_last_260_themes():
    rng, met = Random(1), []
    for _ in range(60):
        board = deal_board(rng, RECIPES["hard"], avoid_themes=met)
        check_fair(board)
        assert set(clues_of(board)).isdisjoint(met[-260:])
        met += clues_of(board)


@pytest.mark.slow
def test_words_to_avoid_come_up_less_often():
    stale = {word for board in boards()[:8] for word in board.words}
    avoiding = [deal_board(Random(seed), STANDARD, avoid_words=stale) for seed in range(40)]

    def repeats(dealt):
        return sum(len(positions(board, stale)) for board in dealt)

    assert repeats(avoiding) < repeats(boards()[60:]) * 2 / 3


def test_avoiding_every_word_still_gives_a_board():
    everything = {word for theme in THEMES.values() for word in theme.fits}
    check_fair(deal_board(Random(0), STANDARD, avoid_words=everything))


@pytest.mark.slow
@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_board_in_another_process(hash_seed):
    script = (
        "from random import Random; from games.words.express_board import deal_board;"
        "from games.rules.express.dealing import RECIPES;"
        "print([deal_board(Random(seed), RECIPES['standard']) for seed in range(10)])"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": hash_seed}, text=True
    )
    assert printed.strip() == repr(boards()[:10])


def test_a_board_survives_being_stored_as_json():
    board = deal_board(Random(0), STANDARD)
    assert msgspec.json.decode(msgspec.json.encode(board), type=ExpressBoard) == board
