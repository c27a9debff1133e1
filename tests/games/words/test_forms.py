"""Each kind of spelling and form that the clue check knows outside plain English. Model-written."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.rules.clue_giving import GiveClue, checked_clue
from games.words.clues import clashing_card, is_one_word, same_word
from games.words.spellings import Spellings
from tests.games.words.dictionaries import by_language


def cases(*lines):
    return by_language(("language", "a", "b"), [line.split("/") for line in lines])


@cases(
    *("en/pyjamas/pajamas", "en/spare tyre/spare tire", "/armour/ARMOR", "en/doughnut/donut"),
    *("zh/電腦/电脑", "ja/いぬ/犬", "ja/こめ/米", "ja/子ども/子供", "sr/most/мост", "sr/djak/ђак"),
    *("he/אופנים/אופניים", 'he/צה"ל/צה״ל', "he/ג'ירפה/ג׳ירפה", "hi/हिन्दी/हिंदी", "de/Photo/Foto"),
    *("fa/سیب زمینی/سیب\u200cزمینی", "vi/kĩ sư/kỹ sư"),
)
def test_a_word_is_one_in_all_its_spellings(language, a, b):
    assert clashing_card(a, [b], language) == b
    assert same_word(a, b, language)
    assert a in Spellings(language, [b])


@cases(
    *("ko/눈이/눈", "ko/강아지예요/강아지", "ko/집에서는/집", "hu/lovak/ló", "hu/madarat/madár"),
    *("ta/கற்கள்/கல்", "ta/மரத்தில்/மரம்", "he/שבבית/בית", "ar/أقلام/قلم", "ja/走ります/走る"),
    *("sr/mostovi/мост", "el/ΓΑΤΕΣ/γάτα", "fa/کتاب ها/کتاب", "id/buku-buku/buku", "en/tyres/tire"),
)
def test_an_inflection_is_too_close_and_is_the_answer(language, a, b):
    assert clashing_card(a, [b], language) == b
    assert clashing_card(b, [a], language) == a
    assert same_word(a, b, language)


@cases("es/perrito/perro", "de/Häuschen/Haus", "de/Äpfelchen/Apfel", "zh/小猫/猫", "ja/パン屋/パン")
def test_a_derived_word_is_too_close_but_is_not_the_answer(language, a, b):
    assert clashing_card(a, [b], language) == b
    assert not same_word(a, b, language)


@cases(
    *("de/drucken/drücken", "de/Reise/Reis", "vi/hồ sơ/hồ", 'he/צה"ל/חו"ל', "he/כלב/לב"),
    *("he/שניים/שנים", "he/ג'ירפה/ג'ונגל", "fa/سیب زمینی/سیب", "fa/ماهی/ماه", "es/casos/casa"),
    *(
        "ko/종이/종",
        "ko/오이/오",
        "ko/종이를/종",
        "ja/橋/箸",
        "ja/かい/海",
        "ja/タイ/鯛",
        "ja/円/丸",
    ),
)
def test_a_look_alike_is_a_fair_clue_a_wrong_answer_and_another_card(language, a, b):
    assert checked_clue(GiveClue(a, 1), {0: b}, language).word == a
    assert not same_word(a, b, language)
    assert a not in Spellings(language, [b])


@pytest.mark.slow
def test_a_list_keeps_a_plural_that_differs_only_in_its_umlaut():
    assert "Äpfel" not in Spellings("de", ["Apfel"])
    assert clashing_card("Äpfel", ["Apfel"], "de") == "Apfel"


@pytest.mark.slow
def test_each_part_of_an_unknown_persian_word_is_checked():
    assert clashing_card("کتاب خوب", ["کتاب"], "fa") == "کتاب"
    assert not is_one_word("یک کتاب خوب", "fa")


def test_a_quote_mark_joins_only_hebrew_letters():
    assert not is_one_word('ice"cream', "he")


@pytest.mark.slow
@settings(derandomize=True, deadline=None, database=None, max_examples=50)
@given(st.text(max_size=120), st.sampled_from(["ja", "zh", "ko", "ta", "he", "vi", "fa"]))
def test_any_text_is_itself_if_it_is_anything(text, language):
    assert same_word(text, text, language) or not is_one_word(text, language)
    assert clashing_card(text, [text], language) == text or not is_one_word(text, language)


@cases(
    *("he/שולחן/שֻׁלְחָן", "he/בוקר/בֹּקֶר", "he/ציפור/צִפּוֹר", "he/השולחן/שֻׁלְחָן", "he/בקר/בֹּקֶר"),
    *("he/ראש/רֹאשׁ", "he/שֻׁלְחָן/שולחן"),
)
def test_pointed_hebrew_is_the_word_that_people_type(language, a, b):
    assert clashing_card(a, [b], language)
    assert same_word(a, b, language)


@cases("ar/رَجُل/رِجْل", "ar/مَدْرَسَة/مُدَرِّسَة", "he/שָׁם/שֵׁם", "he/מוֹרֶה/מוֹרָה")
def test_words_with_other_vowel_points_are_no_repeats(language, a, b):
    assert a not in Spellings(language, [b])
    assert clashing_card(a, [b], language)


@cases("ar/كتاب/كِتَاب", "ar/كِتاب/كِتَاب", "ar/الكِتَابُ/الكِتَابَ", "he/ספר/סֵפֶר")
def test_fewer_vowel_points_or_a_case_ending_leave_a_repeat(language, a, b):
    assert a in Spellings(language, [b])


@cases("es/perro/perro (m)", "es/perro/(el) perro", "ja/いぬ/犬（いぬ）", "en/dogs/dog [n.]")
def test_an_answer_needs_none_of_a_cards_note_in_brackets(language, a, b):
    assert same_word(a, b, language)


def test_a_note_in_brackets_is_no_answer():
    assert not same_word("m", "perro (m)", "es")
    assert not same_word("(gato)", "(perro)", "es")
    assert not same_word("bank (money)", "bank (river)", "en")


@cases(
    *("es/levantar/levantarse", "es/levanto/levantarse", "ja/勉強/勉強する"),
    *("ja/べんきょう/勉強します", "ja/コピー/コピーする"),
)
def test_a_verb_as_a_textbook_lists_it_bars_its_base(language, a, b):
    assert clashing_card(a, [b], language)
