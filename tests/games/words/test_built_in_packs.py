"""The packs other than the English deck, and Insider's words, are fit to deal."""

from collections import Counter

import pytest
import regex

from games.rules.classic.categories import CATEGORY_NAMES
from games.words.insider_words import insider_words
from games.words.packs import built_in_pack
from games.words.text import fold, tidy

# German nouns take a capital; elsewhere only these proper names do.
SPELLING = {
    "es": r"[a-záéíóúüñ]+|Quijote",
    "fr": r"[a-zàâçéèêëîïôùûœ]+(-[a-zàâçéèêëîïôùûœ]+)*|Paris",
    "de": r"([A-ZÄÖÜ]-)?[A-ZÄÖÜ][a-zäöüß]+",
    "hi": r"(\p{Devanagari}(?<=\p{L})\p{M}*)+",
}
LONGEST_CARD = 12
LONGEST_SECRET = 20

each_pack = pytest.mark.parametrize("language", SPELLING)
each_tier = pytest.mark.parametrize("tier", ["easy", "hard"])


def pack_words(language):
    return [card.word for card in built_in_pack(language).cards]


def repeated(words):
    counts = Counter(map(fold, words))
    return [word for word in words if counts[fold(word)] > 1]


def misspelt(words, pattern):
    return [word for word in words if word != tidy(word) or not regex.fullmatch(pattern, word)]


def assert_none(offenders, fault):
    assert not offenders, f"{fault}: {', '.join(map(repr, offenders))}"


@each_pack
def test_a_pack_has_at_least_430_words(language):
    assert len(pack_words(language)) >= 430


@each_pack
def test_no_word_is_in_a_pack_twice(language):
    assert_none(repeated(pack_words(language)), "Repeated")


@each_pack
def test_every_word_fits_on_a_card(language):
    assert_none([word for word in pack_words(language) if len(word) > LONGEST_CARD], "Too long")


@each_pack
def test_words_are_tidy_and_in_the_letters_and_case_of_their_language(language):
    assert_none(misspelt(pack_words(language), SPELLING[language]), "Untidy or misspelt")


@each_pack
def test_every_word_has_a_tidy_category(language):
    cards = built_in_pack(language).cards
    assert_none([card.word for card in cards if not card.category], "No category")
    assert_none({card.category for card in cards if card.category != tidy(card.category)}, "Untidy")


@each_pack
def test_a_category_narrows_the_search_without_giving_the_word_away(language):
    cards = built_in_pack(language).cards
    sizes = Counter(card.category for card in cards)
    assert len(sizes) >= 16
    assert_none(
        [name for name, size in sizes.items() if not 15 <= size <= 40], "Not 15 to 40 words"
    )
    assert_none(
        [card.word for card in cards if fold(card.word) in fold(card.category).split()],
        "Named by its own category",
    )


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
