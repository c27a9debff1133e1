"""The packs for children, and Insider's English words, are fit to deal."""

from collections import Counter

import pytest

from games.rules.classic.categories import CATEGORY_NAMES
from games.words.insider_words import insider_words
from games.words.packs import built_in_pack
from games.words.text import fold
from tests.games.words.proofing import assert_none, misspelt, pack_words, repeated

LONGEST_SECRET = 20

each_tier = pytest.mark.parametrize("tier", ["easy", "hard"])


@pytest.mark.parametrize(
    ("pack", "fewest", "spelling"),
    [("kids", 300, r"[a-z]{2,8}"), ("pictures", 400, r"[a-z]+([ -][a-z]+)?")],
)
def test_a_pack_for_children_is_large_plain_and_has_hints(pack, fewest, spelling):
    words = pack_words(pack)
    assert len(words) >= fewest
    assert_none(repeated(words), "Repeated")
    assert_none(misspelt(words, spelling), "Untidy or too long")
    sizes = Counter(card.category for card in built_in_pack(pack).cards)
    assert_none(sizes.keys() - CATEGORY_NAMES.keys(), "Can't be translated")
    assert_none([name for name, size in sizes.items() if size < 5], "Gives a card away")


def test_each_picture_is_one_code_point_of_its_own():
    codes = [card.picture for card in built_in_pack("pictures").cards]
    assert_none(repeated(codes), "Repeated")
    assert_none(misspelt(codes, r"[0-9A-F]{4,5}"), "Not one code point")


@pytest.mark.parametrize(("tier", "fewest"), [("easy", 260), ("hard", 200)])
def test_an_insider_tier_has_enough_words(tier, fewest):
    assert len(insider_words(tier)) >= fewest


@each_tier
def test_no_secret_word_is_in_a_tier_twice(tier):
    assert_none(repeated(insider_words(tier)), "Repeated")


@each_tier
def test_secret_words_are_short_tidy_and_lower_case(tier):
    words = insider_words(tier)
    assert_none([word for word in words if len(word) > LONGEST_SECRET], "Too long")
    assert_none(misspelt(words, r"[a-z]+([ -][a-z]+){0,2}"), "Untidy or misspelt")


def test_no_secret_word_is_both_easy_and_hard():
    easy = set(map(fold, insider_words("easy")))
    assert_none([word for word in insider_words("hard") if fold(word) in easy], "In both tiers")
