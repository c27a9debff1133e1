"""The English deck is fit to deal, and the bots can give clues from its associations."""

from collections import Counter

import pytest

from games.words.clues import clashing_card
from games.words.packs import built_in_pack
from tests.games.words.proofing import LONGEST_CARD, assert_none, misspelt, repeated

CARDS = built_in_pack("en").cards
WORDS = [card.word for card in CARDS]


def faulty_associations(find_faulty):
    return [f"{card.word}: {clue}" for card in CARDS for clue in find_faulty(card)]


def test_the_deck_has_at_least_1000_words():
    assert len(WORDS) >= 1000


def test_no_word_is_in_the_deck_twice():
    assert_none(repeated(WORDS), "Repeated")


def test_every_card_is_one_short_lower_case_word():
    pattern = rf"[a-z]{{1,{LONGEST_CARD}}}"
    assert_none(misspelt(WORDS, pattern), f"Not 1 to {LONGEST_CARD} lower-case letters")


def test_every_word_stands_under_a_category():
    assert_none([card.word for card in CARDS if not card.category], "No category")


def test_a_category_does_not_give_its_words_away():
    sizes = Counter(card.category for card in CARDS)
    assert_none([name for name, size in sizes.items() if size < 10], "Fewer than 10 words")


def test_every_word_has_at_least_15_associations():
    assert_none(
        [card.word for card in CARDS if len(card.associations) < 15], "Fewer than 15 associations"
    )


def test_no_word_lists_an_association_twice():
    assert_none(faulty_associations(lambda card: repeated(card.associations)), "Repeated")


def test_every_association_is_one_lower_case_word():
    faulty = faulty_associations(lambda card: misspelt(card.associations, r"[a-z]+(-[a-z]+)?"))
    assert_none(faulty, "Not one lower-case word")


@pytest.mark.slow
def test_every_association_is_a_legal_clue_for_its_word():
    def forms(card):
        return [clue for clue in card.associations if clashing_card(clue, [card.word], "en")]

    assert_none(faulty_associations(forms), "A form of its own word")
