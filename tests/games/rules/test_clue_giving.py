import unicodedata

import pytest

from games.rules.engine import SPECTATOR
from tests.games.rules.boards import classic
from tests.games.rules.playing import refused

BOARD = """
    baker:C  mouse:C  snow:C   car:C    corn:C
    café:C   drum:C   eagle:C  fork:C   ice_cream:I
    jam:I    kite:I   lemon:I  moon:I   nurse:I
    oak:I    piano:I  queen:-  river:-  star:-
    tiger:-  violin:- whale:-  yacht:-  zebra:X
"""
SPYMASTER, GUESSER = "crimson-spymaster", "crimson-guesser"


@pytest.fixture
def match():
    return classic(BOARD)


def first_clue(match, seat=SPECTATOR):
    return match.view(seat)["turns"][0]["clue"]


@pytest.mark.parametrize("word", ["winter", "x-ray", "o'clock", "o’clock", "पानी", "מים", "さくら"])
def test_a_clue_is_one_word_and_a_number(match, word):
    match.clue(SPYMASTER, f" {word} ", 2)
    assert first_clue(match) == {"word": word, "number": 2}


@pytest.mark.parametrize(
    ("word", "saying"),
    [
        ("", "Type a word"),
        (" \u200b", "Type a word"),
        ("cold day", "one word"),
        ("-cold", "one word"),
        ("<b>", "one word"),
        ("a" * 31, "at most 30"),
    ],
)
def test_anything_but_one_word_is_refused(match, word, saying):
    with refused("bad_clue", saying):
        match.clue(SPYMASTER, word)


@pytest.mark.parametrize("number", [-1, 10])
def test_a_number_outside_zero_to_nine_is_refused(match, number):
    with refused("bad_clue", "0 to 9"):
        match.clue(SPYMASTER, number=number)


@pytest.mark.parametrize("number", [True, 1.5, "2", None])
def test_a_number_of_another_type_is_malformed(match, number):
    with refused("malformed", "number"):
        match.clue(SPYMASTER, number=number)


@pytest.mark.parametrize(
    ("word", "card"),
    [
        ("BAKER", "BAKER"),
        ("bakery", "BAKER"),
        ("bake", "BAKER"),
        ("mice", "MOUSE"),
        ("snowy", "SNOW"),
        ("snow-white", "SNOW"),
        ("cream", "ICE CREAM"),
        (unicodedata.normalize("NFD", "Café"), "CAFÉ"),
    ],
)
def test_a_form_of_a_word_on_the_board_is_refused_by_name(match, word, card):
    with refused("illegal_clue", card):
        match.clue(SPYMASTER, word)


@pytest.mark.parametrize("word", ["carpet", "corner", "snowman"])
def test_shared_letters_and_compounds_are_no_offence(match, word):
    match.clue(SPYMASTER, word)
    assert first_clue(match)["word"] == word


def test_a_refused_clue_costs_no_turn(match):
    with refused("illegal_clue"):
        match.clue(SPYMASTER, "snow")
    match.clue(SPYMASTER, "winter")
    assert match.waiting_for == [GUESSER]


def test_a_covered_card_no_longer_restricts_clues(match):
    match.clue(SPYMASTER)
    match.guess(GUESSER, "river")
    match.clue("indigo-spymaster", "river")
    assert match.waiting_for == ["indigo-guesser"]


def test_whether_a_clue_is_about_meaning_is_left_to_the_players(match):
    match.clue(SPYMASTER, "top-left")
    assert match.waiting_for == [GUESSER]


def test_the_cards_a_clue_is_meant_for_stay_private_until_the_end(match):
    match.clue(SPYMASTER, "winter", 2, meant="snow baker snow")
    meant = [match.place("baker"), match.place("snow")]
    assert first_clue(match, SPYMASTER)["meant"] == meant
    for seat in (GUESSER, "indigo-spymaster", "indigo-guesser", SPECTATOR):
        assert "meant" not in first_clue(match, seat)

    match.guess(GUESSER, "zebra")
    assert first_clue(match)["meant"] == meant


def test_a_clue_cannot_be_meant_for_a_covered_card(match):
    match.clue(SPYMASTER)
    match.guess(GUESSER, "jam")
    with refused("bad_card"):
        match.clue("indigo-spymaster", meant="jam")
