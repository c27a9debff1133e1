from random import Random

import pytest

from games.bots.players import Bot, choose_action
from tests.games.bots.playing import act, bots_play, classic, deal, tap

GUESSER = "crimson-guesser"


@pytest.mark.parametrize("name", ["classic", "express", "duet"])
def test_every_clue_and_guess_has_a_reason_that_names_it(model, name):
    explained = set()
    for move in bots_play(deal(name, 1), model):
        action, view = move.action, move.before.view(move.seat)
        match action["type"]:
            case "clue":
                named = [action["word"], *(view["cards"][card]["word"] for card in action["meant"])]
            case "broadcast":
                named = [view["hand"][action["card"]]["clue"]]
            case "lock":
                named = [view["cards"][action["card"]]["word"]]
            case _:
                continue
        assert [word for word in named if word.upper() not in action.why] == []
        explained.add(action["type"])
    assert len(explained) == 2


def reason_after_a_hint(clue, model):
    """JAWS has found SHARK. Then comes `clue`, and a hint that fits only VIOLIN."""
    game = classic(own="shark violin", enemy="tank castle desert", black="moon")
    game = act(game, "crimson-spymaster", {"type": "clue", "word": "jaws", "number": 2})
    game = act(tap(game, GUESSER, game.words.index("shark")), GUESSER, {"type": "end_turn"})
    game = act(game.expire(0.0), "crimson-spymaster", {"type": "clue", "word": clue, "number": 1})
    game = act(game, GUESSER, {"type": "chai"})
    game = act(game, GUESSER, {"type": "pick", "card": game.words.index("violin")}, player=2)
    return choose_action("classic", game.view(GUESSER), Bot(2, "hard"), Random(0), model).why


def test_card_that_a_hint_gave_away_is_credited_to_the_hint(model):
    assert "VIOLIN: it fitted the Chai Token's hint" in reason_after_a_hint("whereas", model)


def test_clue_that_points_at_a_hinted_card_keeps_the_credit(model):
    assert "VIOLIN: it fitted FIDDLE" in reason_after_a_hint("fiddle", model)
