from dataclasses import replace
from random import Random

import numpy as np
import pytest

from games.bots.planning import Outlook, Prospects, chance_to_finish, chances_to_win
from games.bots.players import Bot, choose_action
from games.rules.duet.turn import Guess, Turn
from tests.games.bots.playing import deal

A, B, C, D = 1, 2, 4, 8
OWN = [10, 11, 12, 13]


def all_or_nothing(*clues):
    """Clues that each find their whole set of cards with some chance, or else none."""
    return Prospects(
        np.array([[0, cards] for cards, _ in clues]),
        np.array([[1 - chance, chance] for _, chance in clues]),
    )


def duet(seed, *, agents_left, turns_left):
    """Crimson to give a clue, with Indigo's key done."""
    game = deal("duet", seed).game
    agents = {
        side: [card for card, kind in enumerate(key) if kind == "green"]
        for side, key in game.keys.items()
    }
    left = [card for card in agents["crimson"] if card not in agents["indigo"]][:agents_left]
    found = {*agents["crimson"], *agents["indigo"]} - {*left}
    first = Turn("indigo", guesses=tuple(Guess(1, card, "indigo", "green") for card in found))
    wasted = [Turn("crimson", ending="timeout")] * (8 - turns_left)
    return replace(game, turns=(first, *wasted, Turn("crimson"))), left


def test_surest_pair_is_passed_over_when_it_would_strand_two_cards():
    clues = all_or_nothing((B | C, 1.0), (A | B, 0.9), (C | D, 0.9), (A, 1.0), (D, 1.0))
    stranding, covering, *_ = chances_to_win(clues, clues, OWN, Outlook(wins=(1, 1)))
    assert covering > 0.8
    assert stranding < 0.1


def test_with_turns_to_spare_the_sure_clue_comes_first():
    clues = all_or_nothing((A | B, 1.0), (C, 1.0), (D, 1.0))
    risky = Prospects(np.array([[0, A | B | C | D]]), np.array([[0, 0.7]]))
    outlook = Outlook(wins=(1, 1, 1))
    assert chances_to_win(clues, clues, OWN, outlook)[0] == pytest.approx(1)
    assert chances_to_win(risky, clues, OWN, outlook)[0] == pytest.approx(0.7)


def test_card_that_the_partner_will_probably_find_is_the_one_left_out():
    clues = all_or_nothing((A | B | C, 0.9), (B | C | D, 0.9))
    for likely, best in ((OWN[3], 0), (OWN[0], 1)):
        outlook = Outlook(wins=(1,), unaided={likely: 0.6})
        assert chances_to_win(clues, clues, OWN, outlook).argmax() == best


def test_another_giver_is_likelier_to_finish_with_more_clues_or_more_pace():
    assert chance_to_finish(6, 2, 2) < chance_to_finish(6, 3, 2) < chance_to_finish(6, 3, 3) < 1
    assert chance_to_finish(0, 0, 2) == 1


@pytest.mark.parametrize(("turns_left", "number"), [(1, 3), (5, 1)])
def test_only_the_last_duet_clue_goes_near_a_black_chit_to_cover_every_agent(
    turns_left, number, model
):
    game, left = duet(0, agents_left=3, turns_left=turns_left)
    black = game.keys["crimson"].index("black")
    fruit = dict(zip([*left, black], ["apple", "banana", "cherry", "peach"], strict=True))
    game = replace(game, words=tuple(fruit.get(at, word) for at, word in enumerate(game.words)))
    clue = choose_action("duet", game.view("crimson"), Bot(1, "hard"), Random(0), model)
    assert clue["number"] == number
