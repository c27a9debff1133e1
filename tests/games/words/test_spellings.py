"""Clues, Insider's proposals and repeats in a list agree on what is one word."""

import pytest

from games.words.clues import clashing_card, same_word
from games.words.lists import read_cards, read_list
from games.words.names import look_alike
from games.words.packs import LANGUAGES, built_in_pack
from games.words.text import tidy
from tests.games.words.dictionaries import by_language


def cases(*lines):
    return by_language(("language", "a", "b"), [line.split(" ") for line in lines])


def verdicts(a, b, language):
    return {
        "clue": clashing_card(a, [b], language) is not None,
        "proposal": same_word(a, b, language),
        "list": len(read_list(f"{a}\n{b}", 1, language=language).words) == 1,
    }


@cases(
    *("es moño MONO", "es cuña CUNA", "es papa papá", "de Bar BÄR", "de schon schön"),
    *("de Masse Maße", "fr péché PÊCHE", "fr cote côte", "sv lok LÖK", "tr sık sik"),
    *("en rose rosé", "vi má mà", "vi da đá", "ja かき かぎ", "hi कमल कमाल"),
)
def test_different_words_stay_apart(language, a, b):
    assert not any(verdicts(a, b, language).values())
    assert not any(verdicts(b, a, language).values())


@cases(
    *("es ARBOL árbol", "fr ECOLE école", "fr chateau château", "fr oeuf œuf", "en cafe café"),
    *("tr IŞIK ışık", "tr KAPI kapı", "tr İNCİ inci", "ru елка ёлка", "ru кни\u0301га книга"),
    *("de Baer Bär", "de Kase Käse", "de Strasse Straße", "de FUSS Fuß", "sv loek lök"),
    *("ja リンゴ りんご", "fa كتاب کتاب", "ar كِتَاب کتاب", "ar احمد أحمد", "el ΟΔΟΣ οδός"),
    *("vi hòa hoà", "vi ca cá", "hi जहाज जहाज़", " Baer Bär", " KAPI kapı", " moño mono"),
)
def test_spellings_of_one_word_are_one(language, a, b):
    assert all(verdicts(a, b, language).values())
    assert all(verdicts(b, a, language).values())


@by_language(
    ("a", "b", "language"),
    [("salt and pepper", "Salt & Pepper", "en"), ("Salz und Pfeffer", "Salz&Pfeffer", "de")],
)
def test_an_ampersand_is_the_languages_own_and(a, b, language):
    assert all(verdicts(a, b, language).values())


@by_language(["language"], [[code] for code in LANGUAGES])
def test_no_card_of_a_deck_is_a_repeat_of_another(language):
    entries = [(card.word, "") for card in built_in_pack(language).cards]
    assert read_cards(entries, language).duplicates == ()


def test_a_phrase_may_lack_its_tones_though_its_syllables_are_words():
    assert all(verdicts("da bong", "đá bóng", "vi").values())


@pytest.mark.slow
def test_an_inflection_typed_without_umlauts_still_clashes():
    assert clashing_card("Haeuser", ["Haus"], "de") == "Haus"


@pytest.mark.parametrize(
    "name",
    [
        *(f"Asha{mark}" for mark in "\u200d\u200c\u3164\ufe0f\u2800\u034f\U000e0100"),
        *("\u3164ASHA", "As\u200dha", "\u0410sh\u0430", "Ａｓｈａ"),
    ],
)
def test_a_name_in_disguise_looks_like_the_name(name):
    assert look_alike(name, "Asha")


@pytest.mark.parametrize("pair", ["Zoe Zoë", "Al AI", "Marn Mam", "Аня Ася", "👩‍🎨 👩‍🚀"])
def test_names_that_a_reader_can_tell_apart_are_free(pair):
    assert not look_alike(*pair.split())


@pytest.mark.parametrize(
    "name",
    [
        "علی\u200cرضا",
        "क्\u200dषमा",
        "👩\u200d🎨",
        "❤\ufe0f",
        "🏴\U000e0067\U000e0062\U000e0073\U000e007f",
    ],
)
def test_names_that_need_invisible_characters_keep_them(name):
    assert tidy(name) == name
