from random import Random

import pytest

from daily.models import Attempt
from tests.daily.daily_player import game_in
from tests.daily.players import passer, perfect


def play_in_a_hurry(player, strategy):
    socket = player.press().socket
    while not (game := game_in(socket.code)).outcome:
        if game.turn.team == "indigo":
            socket.do("hurry")
            continue
        for action in strategy(game, Random(0)):
            socket.do("move", step=f"1.{game.step}", action=action)
    return game


@pytest.mark.slow
def test_a_hurried_bot_makes_the_same_moves(newcomer):
    hurried, patient = play_in_a_hurry(newcomer(), perfect), newcomer().win()
    assert hurried.turns[1::2] == patient.turns[1::2]


def test_a_hurried_bot_can_end_the_game(asha):
    game = play_in_a_hurry(asha, passer)
    assert Attempt.objects.get().bot_score == game.scores["indigo"]


def test_a_second_tap_leaves_the_players_own_turn_alone(asha):
    before = game_in(asha.press().socket.code)
    asha.socket.do("hurry")
    assert game_in(asha.socket.code) == before


def test_bots_in_a_shared_room_cannot_be_hurried(site):
    host, _ = site.room(2, "express")
    assert host.ask("hurry")["code"] == "not_allowed"
