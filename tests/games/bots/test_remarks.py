import pytest

from tests.games.bots.table import bots_play, deal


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
