"""A list's meanings, as a room and its bots use them."""

from random import Random
from unittest.mock import Mock

import pytest

from games.bots.players import Bot, choose_action
from games.rules.classic.game import Classic
from games.rules.duet.game import Duet
from games.rules.engine import Setup
from games.words.packs import built_in_pack
from tests.support.bots import crimson_starts, game, let_bots_play
from tests.support.classic import ClassicMatch
from tests.support.packs import use_words
from tests.support.sharing import is_put_down, shared_room, take
from tests.support.worksheets import MEANINGS


@pytest.mark.slow
def test_the_hosts_choices_outlast_a_change_of_game(site):
    host, *_ = sockets = site.room(4, "duet")
    use_words(host, map("\t".join, MEANINGS.items()))
    host.do("configure", show_meanings=False, refuse_meanings=False)
    host.do("configure", game="classic")
    match = ClassicMatch(sockets)
    (card, *_) = match.spymaster.sync().view["cards"]
    assert "meaning" not in card
    match.spymaster.move("clue", word=MEANINGS[card["word"]], number=1)


def test_a_shared_device_has_insiders_meaning_only_in_the_right_hands(site):
    device = shared_room(site, 4, "insider")
    use_words(device, map("\t".join, MEANINGS.items()))
    device.sync().start()
    meaning = game().state.cast.meaning
    told = []
    for _ in range(4):
        assert is_put_down(device)
        assert meaning not in str(device.view)
        if (you := take(device).view["you"]).get("meaning") == meaning:
            told.append(you["role"])
        device.move("ready")
    assert sorted(told) == ["insider", "master"]


def test_twelve_words_mixed_with_english_are_all_dealt_with_their_meanings(site):
    host, _ = site.room(2, "duet")
    own = dict(list(MEANINGS.items())[:12])
    use_words(host, map("\t".join, own.items()), mixed_with="en")
    host.start()
    cards = host.sync().view["cards"]
    assert {card["word"]: card["meaning"] for card in cards if "meaning" in card} == own


@pytest.mark.usefixtures("model")
def test_a_bot_is_told_the_meanings_that_no_player_is_shown(site, clock, monkeypatch):
    monkeypatch.setattr("rooms.bots.brain.choose_action", asked := Mock(wraps=choose_action))
    cards = [card for card in built_in_pack("en").cards if len(card.associations) > 3][:25]
    (host,) = site.room(1, show_meanings=False)
    use_words(host, [f"{card.word}\t{', '.join(card.associations)}, animal" for card in cards])
    host.do("sit", seat="crimson-guesser")
    host.do("fill_with_bots")
    crimson_starts(host)
    let_bots_play(clock, lambda: host.sync().view["phase"] == "guess")
    _, bots_view, *_ = asked.call_args_list[0].args
    assert "animal" in bots_view["barred_clues"]
    assert "barred_clues" not in host.view


@pytest.mark.parametrize("engine", [Classic, Duet])
def test_a_bot_finds_another_clue_when_its_best_is_barred(model, engine):
    dealt = engine.deal(Setup(built_in_pack("en"), {}), Random(1)).game
    views = (dealt.view(seat.key) for seat in dealt.seats)
    view = next(each for each in views if "clue" in each["actions"])

    def clue(*barred):
        told = view | {"barred_clues": barred}
        return choose_action(engine.spec.name, told, Bot(1, "hard"), Random(1), model)["word"]

    assert clue(clue()) != clue()
