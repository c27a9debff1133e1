from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from games.challenges import ratings
from games.challenges.bots import bots_challenge, bots_picks
from games.challenges.dealing import deal, groups_in
from games.challenges.ratings import LEVELS, Rating
from games.challenges.rules import Face, Question, checked_challenge_clue, checked_picks, score_of
from games.rules.engine import Refusal
from games.words.packs import BUILT_IN_PACKS
from games.words.themes import themes_by_clue
from tests.challenges.people import BLACK, BOARD, FRUIT


def whole_groups(board, places):
    """The most of these cards that one group holds."""
    words = {board.words[place] for place in places}
    return max(len(words & set(group.fits)) for group in groups_in(board.pack))


@pytest.mark.slow(sample=4)
@pytest.mark.parametrize("pack", BUILT_IN_PACKS)
def test_every_pack_deals_four_greens_that_hold_a_group_seven_bystanders_and_the_chit(pack):
    for seed in range(20):
        board = deal(pack, Random(seed))
        assert Counter(board.key) == {"green": 4, "bystander": 7, "black": 1}
        assert len(set(board.words)) == 12
        assert whole_groups(board, board.places_of("green")) >= 2


def test_neither_a_cards_place_nor_its_company_tells_its_colour():
    boards = [deal("de", Random(seed)) for seed in range(240)]
    greens = Counter(place for board in boards for place in board.places_of("green"))
    assert all(55 < greens[place] < 105 for place in range(12))
    for board in boards[:20]:
        sizes = {len(set(board.words) & set(group.fits)) for group in groups_in("de")}
        assert sizes in ({0, 2}, {0, 3})


def test_pictures_take_a_clue_in_the_givers_language_even_if_it_names_one():
    assert deal("pictures", Random(1), givers_language="de").language == "de"
    board = deal("pictures", Random(1))
    greens = sorted(board.places_of("green"))
    name = next(word for word in board.words if word.isalpha())
    assert checked_challenge_clue(board, name, greens).word == name


def test_a_clues_number_is_that_of_its_marked_cards():
    clue = checked_challenge_clue(BOARD, " Fruit ", [2, 0, 1, 1])
    assert (clue.word, clue.number, clue.meant) == ("Fruit", 3, (0, 1, 2))


@pytest.mark.parametrize(
    ("word", "meant", "reason"),
    [
        ("fruit", [0], "two, three or four"),
        ("fruit", [0, 4], "only for green"),
        ("fruit", [0, 12], "only for green"),
        ("fruit bowl", FRUIT, "one word"),
        ("", FRUIT, "Type a word"),
        ("bakery", FRUIT, "too close to BAKER"),
        ("fucking", FRUIT, "offend"),
        ("idiot", FRUIT, "offend"),
    ],
)
def test_a_bad_clue_is_refused_with_its_cause(word, meant, reason):
    with pytest.raises(Refusal, match=reason):
        checked_challenge_clue(BOARD, word, meant)


@pytest.mark.parametrize("picks", [[], [0, 1], [0, 1, 1], [0, 1, 2, 3], [0, 1, 12], [-1, 0, 1]])
def test_a_solver_picks_as_many_cards_as_the_number_says(picks):
    with pytest.raises(Refusal, match="exactly 3 cards"):
        checked_picks(picks, 3)


@pytest.mark.parametrize(
    ("picks", "score"), [(FRUIT, 3), ([0, 1, 3], 2), ([0, 4, 5], 1), ([0, 1, BLACK], 0)]
)
def test_each_meant_card_scores_one_and_the_black_chit_makes_it_nothing(picks, score):
    assert score_of(BOARD, FRUIT, picks) == score


@pytest.mark.parametrize("level", LEVELS)
def test_a_bots_clue_fits_its_meant_cards_and_no_other(level):
    dealt = [each for serial in range(25) if (each := bots_challenge("secret", level, serial))]
    assert len({clue.word for _, clue in dealt}) == len(dealt) > 20
    for board, clue in dealt:
        theme = themes_by_clue()[clue.word]
        suited = {n for n, word in enumerate(board.words) if word in (*theme.fits, *theme.loose)}
        assert suited == set(clue.meant) <= board.places_of("green")
        assert len(suited) == clue.number


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_the_bots_series_goes_on_past_its_last_theme(level):
    dealt = [bots_challenge("secret", level, serial) for serial in range(10**9, 10**9 + 100)]
    assert sum(map(bool, dealt)) > 80


def test_another_site_deals_its_bots_other_boards():
    assert bots_challenge("one", 2, 0) == bots_challenge("one", 2, 0) != bots_challenge("two", 2, 0)


def test_the_bot_solves_a_plain_clue(model):
    board = replace(BOARD, faces=(*BOARD.faces[:11], Face("ice cream")))
    assert bots_picks(Question("en", board.faces, "Citrus", 1), model) == [1]


def test_a_go_moves_solver_and_clue_opposite_ways_and_more_for_a_surprise():
    new, hard = Rating(), ratings.middle_of(4)
    gains = [ratings.solver_after(new, new, share).mu for share in (0, 0.5, 1)]
    assert gains[0] < gains[1] < 0 < gains[2] < ratings.solver_after(new, hard, 1).mu
    assert ratings.clue_after(new, new, 1).mu == pytest.approx(-gains[2])


def test_a_giver_gains_most_by_a_large_clue_that_a_weak_solver_finds():
    new, weak = Rating(), ratings.middle_of(0)
    after = [ratings.giver_after(new, new, score).mu for score in range(5)]
    assert after[0] == after[1] < after[2] < after[3] < after[4]
    assert ratings.giver_after(new, weak, 4).mu > after[4]


@pytest.mark.parametrize(
    ("goes", "score", "is_hopeless"),
    [
        (9, 0, False),
        (10, 6, True),
        (10, 7, False),
        (14, 10, False),
        (15, 11, True),
        (15, 12, False),
    ],
)
def test_a_clue_is_hopeless_once_its_solvers_have_done_little_better_than_chance(
    goes, score, is_hopeless
):
    assert ratings.is_hopeless(goes, score, number=2) == is_hopeless
