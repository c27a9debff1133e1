"""The solver claims no more than reasoning can tell."""

import pytest

from games.words.express_board import ClueCard, ExpressBoard
from games.words.solver import certain_clues, needs_no_guess

HAND = {"a": (0, 1, 2), "b": (3, 4, 5), "c": (6, 7, 8), "d": (9, 10, 11), "fake": (0, 12)}
ENEMY = {"w": (12, 13, 14), "x": (15, 16, 17), "y": (18, 19, 20), "z": (21, 22, 23), "bluff": ()}


def board(**decoys):
    hands = {
        team: tuple(
            ClueCard(clue, cards if len(cards) == 3 else ()) for clue, cards in hand.items()
        )
        for team, hand in {"crimson": HAND, "indigo": ENEMY}.items()
    }
    key = ("crimson",) * 12 + ("indigo",) * 12 + ("black",)
    return ExpressBoard(tuple(map(str, range(25))), key, hands, decoys)


def test_a_card_that_suits_two_clues_goes_to_the_one_that_needs_it():
    certain = certain_clues(HAND | {"b": (2, 3, 4, 5), "c": (5, 6, 7, 8)}, {})
    assert certain == {clue: set(HAND[clue]) for clue in "abcd"}


def test_two_clues_that_could_swap_cards_are_not_certain():
    assert set(certain_clues(HAND | {"a": (0, 1, 2, 3), "b": (2, 3, 4, 5)}, {})) == {"c", "d"}


def test_an_enemy_card_leaves_a_clue_open_until_a_broadcast_claims_it():
    lured = HAND | {"a": (0, 1, 2, 12)}
    assert "a" not in certain_clues(lured, {"x": ENEMY["x"]})
    assert certain_clues(lured, {"w": ENEMY["w"]})["a"] == {0, 1, 2}


def test_a_broadcast_with_a_card_to_spare_claims_nothing():
    assert "a" not in certain_clues(HAND | {"a": (0, 1, 2, 12)}, {"w": (12, 13, 14, 15)})


def test_a_fake_that_three_free_cards_suit_leaves_nothing_certain():
    assert certain_clues(HAND | {"fake": (12, 15, 18)}, {}) == {}


@pytest.mark.parametrize(
    ("broadcasts", "is_fair"),
    [("w x y z", True), ("x y w z", True), ("x y z w", False), ("x bluff y w", False)],
)
def test_only_the_three_broadcasts_before_the_last_turn_help(broadcasts, is_fair):
    assert needs_no_guess(board(a=(12,)), "crimson", broadcasts.split()) == is_fair


def test_every_turn_needs_a_certain_clue_and_not_only_the_last():
    lured = board(a=(12,), b=(13,))
    assert needs_no_guess(lured, "crimson", ["x", "w", "y"])
    assert not needs_no_guess(lured, "crimson", ["x", "y", "w"])
