"""A hint names the heading of a card's first meaning."""

import pytest

from games.rules.classic.chai import Hint, choose_hint
from games.words.packs import built_in_pack


@pytest.mark.parametrize(
    ("pack", "word", "neighbour"),
    [
        ("en", "red", "stripe"),
        ("en", "plant", "tree"),
        ("en", "metal", "iron"),
        ("ar", "بحر", "شاطئ"),
        ("ja", "部屋", "窓"),
        ("ru", "лицо", "нос"),
        ("nl", "bloem", "tulp"),
        ("tr", "çay", "kahve"),
        ("zh", "沙发", "镜子"),
    ],
)
def test_a_word_with_several_senses_is_hinted_by_its_everyday_one(pack, word, neighbour):
    cards = built_in_pack(pack).by_word
    assert choose_hint([cards[word]], [cards[word]]).fits(cards[neighbour])


def test_a_stored_hint_under_a_former_heading_can_still_be_translated():
    assert Hint("category", "Clothes and jewelry").phrase.id == "Clothes and jewellery"
