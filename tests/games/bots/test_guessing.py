from dataclasses import replace

import pytest

from games.bots.meaning import rank_words
from games.bots.players import Bot
from games.rules.duet.turn import Turn
from tests.games.bots.playing import act, classic, deal, take_turn, tap

GUESSER = "crimson-guesser"
HARD = Bot(2, "hard")


@pytest.fixture
def game():
    return classic(own="apple banana violin piano shark", enemy="tank castle desert", black="moon")


def clued(game, word, number, seat="crimson-spymaster"):
    return act(game, seat, {"type": "clue", "word": word, "number": number})


def after_a_wasted_turn(game, word, number):
    return clued(game, word, number).expire(0.0).expire(0.0)


@pytest.mark.parametrize(
    ("clue", "card"),
    [
        ("Stradivarius", "violin"),  # In no list of ours.
        ("baseball", "bat"),
        ("vampires", "bat"),
        ("DALMATIAN", "Spot"),
        ("woodwind", "oboe"),
    ],
)
def test_ranking_starts_with_the_card_that_the_clue_suggests(model, clue, card):
    board = ["ladder", "violin", "bat", "Spot", "tax", "soup"]
    if card not in board:
        board[1] = card
    ranking = rank_words(clue, board, model)
    assert ranking[0] == card
    assert sorted(ranking) == sorted(board)


def test_guesser_takes_the_clues_cards_and_then_stops(game, model):
    game, locked = take_turn(clued(game, "fruit", 2), GUESSER, HARD, model)
    assert set(locked) == {"apple", "banana"}
    assert game.turns[0].ending == "stopped"


def test_guesser_stops_short_of_the_number_when_unsure(game, model):
    game, locked = take_turn(clued(game, "jaws", 2), GUESSER, HARD, model)
    assert locked == ["shark"]
    assert game.turns[0].ending == "stopped"


def test_extra_guess_goes_to_an_unfinished_clue(game, model):
    game = clued(after_a_wasted_turn(game, "jaws", 1), "fruit", 2)
    assert set(take_turn(game, GUESSER, HARD, model)[1]) == {"apple", "banana", "shark"}


def test_infinity_frees_it_to_finish_every_earlier_clue(game, model):
    game = after_a_wasted_turn(after_a_wasted_turn(game, "fruit", 2), "instrument", 2)
    game, _ = take_turn(clued(game, "jaws", "infinite"), GUESSER, HARD, model)
    assert game.outcome.team == "crimson"


def test_zero_warns_it_off_a_card_that_an_earlier_clue_suggests(model):
    game = classic(own="apple violin", enemy="tank castle", black="banana")
    game = clued(after_a_wasted_turn(game, "fruit", 1), "monkey", 0)
    assert take_turn(game, GUESSER, HARD, model)[1] == ["apple"]


def test_baffled_guesser_spends_the_chai_token(game, model):
    game, locked = take_turn(clued(game, "whereas", 1), GUESSER, HARD, model)
    assert not game.has_chai("crimson")
    assert locked


def test_bot_beside_a_person_picks_and_leaves_the_rest_to_them(game, model):
    bot = replace(HARD, defers=True)
    game, locked = take_turn(clued(game, "jaws", 1), GUESSER, bot, model)
    assert not locked
    assert [game.words[pick.card] for pick in game.picks] == ["shark"]

    game, _ = take_turn(tap(game, GUESSER, game.words.index("shark")), GUESSER, bot, model)
    assert game.waits_for(GUESSER)
    assert not game.picks


def test_guesser_waits_while_there_is_no_model(game):
    game = clued(game, "fruit", 2)
    assert take_turn(game, GUESSER, HARD, None) == (game, [])


def test_in_sudden_death_it_goes_back_to_its_partners_clues(model):
    game = deal("duet", 1).game
    agent = game.keys["crimson"].index("green")
    words = list(classic(own="violin", enemy="tank", black="moon").words)
    words[agent] = "bumblebee"
    game = clued(replace(game, words=tuple(words)), "honey", 1, seat="crimson").expire(0.0)
    game = replace(game, turns=(game.turns[0], *[Turn(ending="timeout")] * 8, Turn()))
    assert game.phase == "sudden_death"
    assert take_turn(game, "indigo", HARD, model)[1][0] == "bumblebee"
