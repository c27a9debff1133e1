"""A board dealt to a recipe takes reasoning, and reasoning is enough."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from games.words.clues import clashing_card
from games.words.drafting import Stock
from games.words.express_board import boards_for, deal_board
from games.words.recipes import Recipe
from games.words.solver import certain_clues
from games.words.themes import Kind, themes_by_clue

THEMES = themes_by_clue()
TANGLED = Recipe(None, overlaps=2, lures=1)


@cache
def boards(recipe):
    return [deal_board(Random(seed), recipe) for seed in range(15)]


def check_fair(board):
    """Holds the board against the themes themselves, not against what the dealer noted."""
    assert len(set(board.words)) == 25
    assert Counter(board.key) == {"crimson": 12, "indigo": 12, "black": 1}
    suits = board.suits()
    assert len(suits) == 12
    for team, hand in board.hands.items():
        own = [position for position, colour in enumerate(board.key) if colour == team]
        assert sorted(target for card in hand for target in card.targets) == own
        assert sorted(len(card.targets) for card in hand) == [0, 0, 3, 3, 3, 3]
        for card in hand:
            theme = THEMES[card.clue]
            suited = {board.words[position] for position in suits[card.clue]}
            assert suited == set(board.words) & set(theme.fits)
            assert set(board.words).isdisjoint(theme.loose)
            assert board.key.index("black") not in suits[card.clue]
            assert card.targets or len(suited) <= 2
            assert clashing_card(card.clue, board.words, "en") is None


def test_each_hand_has_the_traps_asked_for():
    for board in boards(TANGLED):
        check_fair(board)
        for team, hand in board.hands.items():
            traps = [trap for card in hand if card.targets for trap in board.decoys[card.clue]]
            assert Counter(board.key[trap] == team for trap in traps) == {True: 2, False: 1}


@pytest.mark.slow
def test_a_fake_suits_two_cards_and_its_kind_does_not_give_it_away():
    for wordplay, plain in ((0, {True}), (2, {True, False}), (4, {False})):
        dealt = boards(Recipe(wordplay, overlaps=0))
        fakes = [
            (card.kind == Kind.PLAIN, len(board.decoys[card.clue]))
            for board in dealt
            for card in board.hands["crimson"]
            if not card.targets
        ]
        assert set(fakes) == {(is_plain, 2) for is_plain in plain}


def test_without_lures_each_hand_can_be_solved_alone():
    for board in boards(Recipe(None, overlaps=3)):
        suits = board.suits()
        for hand in board.hands.values():
            certain = certain_clues({card.clue: suits[card.clue] for card in hand}, {})
            assert certain == {card.clue: set(card.targets) for card in hand if card.targets}


def test_a_board_carries_its_kinds_glosses_and_grades():
    for board in boards(TANGLED):
        for hand in board.hands.values():
            assert sorted(card.grade for card in hand) == [0, 0, 1, 2, 3, 4]
            for card in hand:
                theme = THEMES[card.clue]
                suited = [board.words[position] for position in board.suits()[card.clue]]
                assert card.kind == theme.kind
                assert bool(card.grade) == bool(card.targets)
                assert card.glosses == {w: theme.glosses[w] for w in suited if w in theme.glosses}


def test_a_small_stock_gives_an_easier_board_that_is_still_fair():
    plain = [theme for theme in THEMES.values() if theme.kind == Kind.PLAIN]
    stock = Stock({theme.clue: theme for theme in Random(0).sample(plain, 40)})
    check_fair(next(boards_for(Recipe(3, overlaps=3), stock, Random(0))))


def test_too_small_a_stock_is_refused():
    with pytest.raises(LookupError, match="11 themes are too few"):
        next(boards_for(TANGLED, Stock(dict(list(THEMES.items())[:11])), Random(0)))


def test_a_hand_with_no_way_in_is_refused():
    with pytest.raises(ValueError, match="At most 3"):
        Recipe(None, overlaps=2, lures=2)
