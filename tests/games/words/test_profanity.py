import pytest

from games.words.languages import INTERFACE_LANGUAGES
from games.words.packs import LANGUAGES
from games.words.profanity import is_offensive
from games.words.profanity.letters import letters_of, plain
from games.words.profanity.lists import language_lists
from tests.benchmarks.word_filter import built_in_words, read_cases


def test_every_case_that_it_was_tuned_on_gets_the_right_verdict():
    cases = read_cases("tuning")

    wrong = [
        case for case in cases if is_offensive(case.text, language=case.language) != case.is_rude
    ]

    assert len(cases) > 300
    assert wrong == []


def test_m2_the_languages_of_the_interface_are_filtered_in_a_room_of_any_language():
    rude = [case for case in read_cases("tuning") if case.is_rude]

    assert {case.language for case in rude} == set(INTERFACE_LANGUAGES)
    assert [case for case in rude if not is_offensive(case.text, language="ko")] == []


def test_every_language_of_the_packs_has_a_list():
    assert {code for code, lists in language_lists().items() if lists.rude} == set(LANGUAGES)


@pytest.mark.parametrize(
    ("word", "rude_in", "innocent_in"), [("slut", "en", "sv"), ("con", "fr", "es")]
)
def test_the_packs_language_settles_a_word_that_is_rude_in_only_some(word, rude_in, innocent_in):
    assert is_offensive(word, language=rude_in)
    assert not is_offensive(word, language=innocent_in)


@pytest.mark.parametrize("text", ["cock", "COCK", "is it the Cock?", "blue tits, or cock"])
def test_m2_a_card_of_the_pack_is_never_refused(text):
    assert is_offensive(text)
    assert not is_offensive(text, spared=["apple", "Cock"])


@pytest.mark.parametrize("text", ["cock and shit", "cocksucker", "blow job"])
def test_a_card_excuses_nothing_else(text):
    assert is_offensive(text, spared=["cock", "job"])


def test_an_innocent_word_excuses_nothing_beside_it():
    assert not is_offensive("Moby Dick")
    assert is_offensive("Moby Dick is shit")


@pytest.mark.parametrize("text", ["", " ", "*", "\ud800", "\0", "🙂", "\u0301"])
def test_text_without_letters_is_not_offensive(text):
    assert not is_offensive(text)


def test_a_pile_of_marks_is_dropped_before_it_is_normalised():
    assert len(letters_of(plain("क" + "\u094d\u0951" * 5000))) < 6


@pytest.mark.slow
def test_m2_no_built_in_word_is_refused_even_unspared():
    words = built_in_words()

    assert len(words) > 20_000
    assert [each for each in words if is_offensive(each[0], language=each[1])] == []
