from dataclasses import replace
from random import Random

import pytest

from games.bots.players import Bot, choose_action
from tests.games.bots.playing import act, bots_play, deal, take_turn


def turns_of(strength, games=15):
    played = (bots_play(deal("express", seed), None, strength, strength) for seed in range(games))
    return [turn for moves in played for turn in list(moves)[-1].after.turns]


@pytest.mark.slow
def test_every_strength_errs_and_the_easy_one_errs_most():
    easy, hard = ([turn.ending for turn in turns_of(strength)] for strength in ("easy", "hard"))
    for mistake in ("fake", "miss"):
        assert easy.count(mistake) / len(easy) > hard.count(mistake) / len(hard)
    assert 0 < hard.count("fake") + hard.count("miss") < len(hard) / 4


def test_same_position_gets_the_same_move_whatever_the_luck_or_the_model(model):
    for move in bots_play(deal("express", 3), None, "medium", "medium"):
        view = move.before.view(move.seat)
        bot = Bot(1 if move.seat.startswith("crimson") else 2, "medium")
        assert choose_action("express", view, bot, Random(99), model) == move.action


def test_operator_beside_a_person_broadcasts_and_picks_but_never_locks():
    game = deal("express", 1).game
    team, hands = game.turn.team, game.board.hands
    # Any Operator may fall for a fake, which would end the turn before a pick.
    real = tuple(card for card in hands[team] if card.targets)
    game = replace(game, board=replace(game.board, hands={**hands, team: real}))
    game, locked = take_turn(game, f"{team}-operator", Bot(1, "hard", defers=True), None)
    assert not locked
    assert [game.board.key[pick.card] for pick in game.picks] == [team]


def test_guesser_finds_the_cards_of_a_persons_broadcast():
    game = deal("express", 0).game
    team = game.turn.team
    place, card = next(each for each in enumerate(game.board.hands[team]) if each[1].targets)
    game = act(game, f"{team}-operator", {"type": "broadcast", "card": place})
    _, locked = take_turn(game, f"{team}-guesser", Bot(1, "hard"), None)
    assert set(locked) == {game.board.words[target] for target in card.targets}
