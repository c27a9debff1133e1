from random import Random

import numpy as np
import pytest

from games.bots.clue_giver import LAST_CLUE
from games.bots.fair_play import is_fair
from games.bots.lexicon import links_of
from games.bots.listening import reception
from games.bots.players import Bot, choose_action
from games.words.classroom import is_unfit_for_class
from tests.benchmarks.bot_games import words_outside_the_deck
from tests.games.bots.playing import act, classic, deal

SPYMASTER = "crimson-spymaster"


def clue_for(game, model, strength="hard", seat=SPYMASTER):
    return choose_action(game.spec.name, game.view(seat), Bot(1, strength), Random(0), model)


def meant_words(game, clue):
    return {game.words[card] for card in clue["meant"]}


def test_clue_joins_the_cards_that_belong_together(model):
    game = classic(own="apple banana cherry violin", enemy="shark tank", black="moon")
    clue = clue_for(game, model)
    assert meant_words(game, clue) == {"apple", "banana", "cherry"}
    assert clue["number"] == 3


def test_easy_bot_joins_two_cards_at_most(model):
    game = classic(own="apple banana cherry grape", enemy="shark tank", black="moon")
    assert clue_for(game, model, "easy")["number"] <= 2


def test_tempting_clue_is_passed_over_when_it_fits_the_black_chit(model):
    game = classic(own="apple banana cherry violin", enemy="shark tank", black="peach")
    assert clue_for(game, model)["word"] not in links_of("peach")


def test_clue_that_failed_is_never_given_again(model):
    game = classic(own="violin", enemy="shark tank", black="moon")
    given = []
    for _ in range(40):  # More than the card has associations.
        clue = clue_for(game, model)
        given.append(clue["word"])
        game = act(game, SPYMASTER, clue).expire(0.0).expire(0.0)
    assert len(set(given)) == len(given)


def test_words_outside_the_lexicon_get_a_clue_from_the_model(model):
    game = classic(own="oboe bassoon", enemy="shark tank", black="moon")
    assert meant_words(game, clue_for(game, model)) == {"oboe", "bassoon"}


def test_not_even_the_decks_words_get_a_clue_without_the_model():
    assert clue_for(classic(own="apple banana", enemy="shark tank", black="moon"), None) is None


@pytest.mark.parametrize("seed", range(10))
def test_duet_clue_is_meant_for_agents_and_avoids_all_three_black_cards(seed, model):
    game = deal("duet", seed).game
    clue = clue_for(game, model, seat="crimson")
    key = game.keys["crimson"]
    assert {key[card] for card in clue["meant"]} == {"green"}
    blacks = [word for word, kind in zip(game.words, key, strict=True) if kind == "black"]
    assert not any(clue["word"] in links_of(word) for word in blacks)


@pytest.mark.parametrize(
    ("clue", "card"),
    [
        ("snowman", "snow"),
        ("rain", "rainbow"),
        ("fires", "firefighter"),
        ("mice", "mouse"),
        ("yorkshire", "New York"),
        ("ice cream", "cone"),
    ],
)
def test_forms_compounds_and_phrases_are_held_back(clue, card):
    assert not is_fair(clue, [card], [])


def test_rare_word_is_not_stretched_to_a_card_that_looks_like_it(model):
    heard = reception(["popeye"], ["olive", "peacock"], LAST_CLUE, model)
    assert heard.is_clear[0].tolist() == [True, False]


def test_one_of_a_kind_is_no_clue_for_another(model):
    heard = reception(["snail", "insect"], ["beetle"], LAST_CLUE, model)
    assert heard.is_clear[:, 0].tolist() == [False, True]


def test_form_of_an_earlier_clue_is_held_back():
    assert is_fair("fruits", ["apple"], ["tree"])
    assert not is_fair("fruits", ["apple"], ["Fruit"])


@pytest.mark.parametrize(
    ("clue", "card"),
    [("alps", "russia"), ("himalayas", "pyramid"), ("beijing", "venice"), ("tiger", "eagle")],
)
def test_one_place_or_creature_is_no_clue_for_another(clue, card, model):
    assert not reception([clue], [card], LAST_CLUE, model).is_clear.any()


def test_most_opening_clues_on_a_custom_list_join_cards(model):
    games = [deal("duet", seed, words_outside_the_deck()).game for seed in range(10)]
    assert sum(clue_for(game, model, seat="crimson")["number"] > 1 for game in games) > 5


def test_unwritten_link_is_not_counted_on_beside_a_rival_that_fits_as_well(model):
    heard = reception(["voyage"], ["pirate", "tax", "ship"], 0, model)
    assert heard.is_clear_among(np.array([False, True, False]))[0, 0]
    assert not heard.is_clear_among(np.array([False, True, True]))[0, 0]


@pytest.mark.parametrize("clue", ["sexy", "wine", "wines", "casino", "Idiot", "cigarette"])
def test_word_that_is_unfit_for_a_class_is_held_back(clue):
    assert not is_fair(clue, ["ladder"], [])


@pytest.mark.parametrize("own", ["grape bottle glass", "wine beer cider", "dice chip wheel"])
def test_cards_that_invite_an_unfit_clue_get_another(own, model):
    clue = clue_for(classic(own=own, enemy="shark tank", black="moon"), model)
    assert not is_unfit_for_class(clue["word"])


@pytest.mark.parametrize("own", ["dip white twin", "violin soup glacier", "apple banana anchor"])
def test_last_clue_does_not_claim_three_cards_that_have_nothing_in_common(own, model):
    clue = clue_for(classic(own=own, enemy="shark", black="moon"), model)
    assert clue["number"] == len(clue["meant"]) < 3


def test_last_clue_takes_a_risk_to_cover_every_card(model):
    game = classic(own="apple banana cherry", enemy="shark", black="peach")
    assert clue_for(game, model)["number"] == 3
