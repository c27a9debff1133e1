import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.words.clues import clashing_card, is_one_word, same_word
from tests.games.words.dictionaries import by_language
from tests.games.words.labelled_pairs import labelled_pairs

PAIRS = labelled_pairs("tuning")


@pytest.mark.parametrize(
    "text",
    [
        "snow",
        "x-ray",
        "o'clock",
        "o’clock",
        "007",
        "café",
        "किताब",
        "क्\u200dष",
        "שָׁלוֹם",
        "צ׳יפס",
        "ラーメン",
    ],
)
def test_a_word_of_any_script_is_one_word(text):
    assert is_one_word(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "ice cream",
        "-ice",
        "ice-",
        "a--b",
        "a_b",
        "a/b",
        "<b>",
        "🙂",
        "\u0301",
        "a\u3164b",
        "a\n",
    ],
)
def test_phrases_symbols_and_disguised_spaces_are_not_one_word(text):
    assert not is_one_word(text)


def test_simple_forms_clash_either_way_round():
    assert [
        (a, b)
        for a, b in PAIRS["forms"]
        if not (clashing_card(a, [b], "en") and clashing_card(b, [a], "en"))
    ] == []


def test_shared_letters_alone_are_no_offence():
    assert [(a, b) for a, b in PAIRS["look-alikes"] if clashing_card(a, [b], "en")] == []


@by_language(
    ("clue", "card", "language"),
    [
        ("SNOW", "Snow", "en"),
        (unicodedata.normalize("NFD", "café"), "CAFÉ", "en"),
        ("cafe", "café", "en"),
        ("ｓｎｏｗ", "snow", "en"),
        ("sn\u200dow", "snow", "en"),
        ("creamy", "ice cream", "en"),
        ("icecream", "ice cream", "en"),
        ("snow-white", "snow", "en"),
        ("e-mail", "email", "en"),
        ("baker's", "bakery", "en"),
        ("mice", "mouse", ""),
        ("luces", "luz", "es"),
        ("tuneles", "túnel", "es"),
        ("chevaux", "cheval", "fr"),
        ("l'eau", "eau", "fr"),
        ("HÄUSER", "Haus", "de"),
        ("Füße", "FUSS", "de"),
        ("नदियों", "नदी", "hi"),
        ("שָׁלוֹם", "שלום", ""),
        ("ラーメン", "ﾗｰﾒﾝ", "ja"),
    ],
)
def test_the_clashing_card_is_named_as_written(clue, card, language):
    assert clashing_card(clue, ["piano", card, "river"], language) == card


@by_language(
    ("clue", "card", "language"),
    [
        ("cat's", "dog's life", "en"),
        ("l'eau", "l'air", "fr"),
        ("pane", "pan", "es"),
        ("कमल", "कमाल", "hi"),
        ("かき", "かぎ", ""),
        ("snow", "🙂", ""),
    ],
)
def test_different_words_do_not_clash(clue, card, language):
    assert clashing_card(clue, [card], language) is None


@by_language(
    ("a", "b", "language"),
    [
        ("The Pianos?!", "piano", "en"),
        ("an ice-cream", "icecreams", "en"),
        ("a frame", "A-frame", "en"),
        ("creme brulee", "crème brûlée", ""),
        ("field mice", "field mouse", "en"),
        ("leaves", "leaf", "en"),
        ("people", "person", "en"),
        ("los tuneles", "túnel", "es"),
        ("l'oeuf", "œufs", "fr"),
        ("die Häuser", "Haus", "de"),
        ("जहाज", "जहाज़", "hi"),
        ("🙂", "🙂", ""),
    ],
)
def test_an_answer_matches_however_it_is_typed(a, b, language):
    assert same_word(a, b, language)
    assert same_word(b, a, language)


@by_language(
    ("a", "b", "language"),
    [
        ("bakery", "baker", "en"),
        ("boxing", "box", "en"),
        ("saw", "see", "en"),
        ("cream", "ice cream", "en"),
        ("princess", "prince", "en"),
        ("cares", "car", "en"),
        ("कमल", "कमाल", "hi"),
        ("?", "!", "en"),
        ("", "", "en"),
    ],
)
def test_a_related_word_is_not_the_answer(a, b, language):
    assert not same_word(a, b, language)


@pytest.mark.slow
@settings(derandomize=True, deadline=None, database=None)
@given(st.text(max_size=30), st.text(max_size=24), st.sampled_from(["en", "hi", "", "zz"]))
def test_any_two_texts_compare_the_same_either_way_round(a, b, language):
    assert same_word(a, b, language) == same_word(b, a, language)
    assert (clashing_card(a, [b], language) is None) == (clashing_card(b, [a], language) is None)
