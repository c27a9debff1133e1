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

from games.words.clues import clashing_card
from games.words.express_board import DEFAULT_DECOYS, MAX_DECOYS, ExpressBoard, deal_board
from games.words.themes import english_themes

THEMES = {theme.clue: theme for theme in english_themes()}


@cache
def boards():
    return [deal_board(Random(seed)) for seed in range(100)]


def clues_of(board):
    return [card.clue for hand in board.hands.values() for card in hand]


def positions(board, words):
    return tuple(position for position, word in enumerate(board.words) if word in words)


def check_board(board, decoys):
    assert len(set(board.words)) == 25
    assert Counter(board.key) == {"crimson": 12, "indigo": 12, "black": 1}
    assert set(board.hands) == {"crimson", "indigo"}
    assert len(set(clues_of(board))) == 12
    for team, hand in board.hands.items():
        assert sorted(len(card.targets) for card in hand) == [0, 0, 3, 3, 3, 3]
        own = [position for position, colour in enumerate(board.key) if colour == team]
        assert sorted(target for card in hand for target in card.targets) == own
        assert sum(len(board.decoys[card.clue]) for card in hand) == decoys
        for card in hand:
            theme = THEMES[card.clue]
            assert card.targets == positions(board, theme.fits)
            assert board.decoys[card.clue] == positions(board, theme.loose)
            assert len(board.decoys[card.clue]) <= 2
            assert board.key.index("black") not in board.decoys[card.clue]
            assert clashing_card(card.clue, board.words, "en") is None


@pytest.mark.parametrize("decoys", range(MAX_DECOYS + 1))
def test_each_hand_has_four_exact_triples_two_fakes_and_the_decoys_asked_for(decoys):
    for seed in range(40):
        check_board(deal_board(Random(seed), decoys=decoys), decoys)


@pytest.mark.parametrize("decoys", [-1, MAX_DECOYS + 1])
def test_a_number_of_decoys_out_of_range_is_refused(decoys):
    with pytest.raises(ValueError, match=f"0 to {MAX_DECOYS} decoys, not {decoys}"):
        deal_board(Random(0), decoys=decoys)


def test_real_clues_carry_half_of_the_decoys():
    for board in boards():
        for hand in board.hands.values():
            on_real_clues = sum(len(board.decoys[card.clue]) for card in hand if card.targets)
            assert on_real_clues == DEFAULT_DECOYS // 2


def test_no_card_is_spelled_inside_a_clue_or_around_one():
    for board in boards():
        for clue in clues_of(board):
            assert not [word for word in board.words if word in clue or clue in word]


def test_near_twin_themes_never_share_a_board():
    for board in boards():
        for one, other in combinations(clues_of(board), 2):
            assert len(set(THEMES[one].fits) & set(THEMES[other].fits)) < 2


def test_no_two_clues_could_swap_a_card():
    for board in boards():
        for one, other in combinations(board.hands["crimson"] + board.hands["indigo"], 2):
            tempts_one = set(other.targets) & set(board.decoys[one.clue])
            tempts_other = set(one.targets) & set(board.decoys[other.clue])
            assert not (tempts_one and tempts_other)


def test_a_fake_can_be_anywhere_in_the_hand():
    hands = [board.hands["crimson"] for board in boards()]
    places = Counter(place for hand in hands for place in range(6) if not hand[place].targets)
    assert all(20 <= places[place] <= 47 for place in range(6))


def test_the_black_chit_can_be_anywhere_on_the_board():
    assert len({board.key.index("black") for board in boards()}) >= 22


def test_a_room_meets_none_of_its_last_260_themes():
    rng, met = Random(1), []
    for _ in range(60):
        board = deal_board(rng, decoys=MAX_DECOYS, avoid_themes=met)
        check_board(board, MAX_DECOYS)
        assert set(clues_of(board)).isdisjoint(met[-260:])
        met += clues_of(board)


def test_words_to_avoid_come_up_less_often():
    stale = {word for board in boards()[:8] for word in board.words}
    avoiding = [deal_board(Random(seed), avoid_words=stale) for seed in range(40)]

    def repeats(dealt):
        return sum(len(positions(board, stale)) for board in dealt)

    assert repeats(avoiding) < repeats(boards()[60:]) * 2 / 3


def test_avoiding_every_word_still_gives_a_board():
    everything = {word for theme in THEMES.values() for word in theme.fits}
    check_board(deal_board(Random(0), avoid_words=everything), DEFAULT_DECOYS)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_board_in_another_process(hash_seed):
    script = (
        "from random import Random; from games.words.express_board import deal_board;"
        "print([deal_board(Random(seed)) for seed in range(10)])"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": hash_seed}, text=True
    )
    assert printed.strip() == repr(boards()[:10])


def test_a_board_survives_being_stored_as_json():
    board = boards()[0]
    assert msgspec.json.decode(msgspec.json.encode(board), type=ExpressBoard) == board
