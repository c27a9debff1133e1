import pytest

from games.bots.lexicon import links_of
from games.bots.meaning import rank_words
from games.bots.typos import intended


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Pharoah", "pharaoh"),
        ("dinasaur", "dinosaur"),
        ("vacum", "vacuum"),
        ("spider-man", "spiderman"),
        ("fishtank", "fish tank"),
    ],
)
def test_slip_is_mended(typed, meant):
    assert intended(typed) == meant


@pytest.mark.parametrize("clue", ["bassoon", "stradivarius", "ice cream", "catt", "", "🦊"])
def test_rare_words_phrases_and_short_slips_are_left_alone(clue):
    assert intended(clue) == clue


@pytest.mark.parametrize(
    ("clue", "card"), [("pharoah", "pyramid"), ("gandalf", "staff"), ("ache", "heart")]
)
def test_guesser_follows_a_misspelling_a_name_and_half_a_phrase(clue, card, model):
    assert rank_words(clue, ["pharmacy", "candle", "sandal", "soup", card], model)[0] == card


@pytest.mark.parametrize(("american", "british"), [("Color", "colour"), ("theaters", "theatre")])
def test_american_spelling_has_the_links_of_the_british_one(american, british):
    assert links_of(american) == links_of(british) != {}
