"""The meanings of a player's own words, in every game that takes them."""

import json
from dataclasses import replace
from random import Random

import pytest

from games.rules.classic.game import Classic
from games.rules.classic.table_mode import TableMode
from games.rules.clue_giving import GiveClue
from games.rules.drawing import draw_cards
from games.rules.duet.game import Duet
from games.rules.engine import SPECTATOR, Actor, Refusal, Setup
from games.rules.guessing import Lock, Pick
from games.rules.insider.game import Insider
from games.words.packs import Card, Pack, built_in_pack

MEANINGS = {
    "perro": "the dog, hound (male)",
    "gato": "a small furry animal that purrs",
    **{f"palabra{letter}": f"sense{letter}" for letter in "abcdefghijklmnopqrstuvw"},
}
PACK = Pack("ours", "es", tuple(Card(word, meaning=each) for word, each in MEANINGS.items()))


def dealt(engine, pack=PACK, **settings):
    lineup = dict.fromkeys(range(1, 6), "player")
    return engine.deal(Setup(pack, lineup, **settings), Random(1)).game.start(0)


def with_clue(game, word):
    seat = next(each.key for each in game.seats if "clue" in game.view(each.key)["actions"])
    return game.apply(Actor(seat, 1), GiveClue(word, 1), 0)


def turned_over(game, card):
    game = with_clue(game, "zebrawood")
    guesser = Actor(f"{game.turn.team}-guesser", 2)
    return game.apply(guesser, Pick(card), 0).apply(guesser, Lock(card), 0)


def seen_by(game, seat):
    return json.dumps(game.view(seat))


@pytest.mark.parametrize("engine", [Classic, Duet])
@pytest.mark.parametrize("clue", ["dog", "DOGS", "hound"])
def test_a_cards_meaning_is_refused_as_a_clue_unless_the_host_allows_it(engine, clue):
    with pytest.raises(Refusal, match="meaning of PERRO"):
        with_clue(dealt(engine, shows_meanings=False), clue)
    assert with_clue(dealt(engine, refuses_meanings=False), clue).turn.clue.word == clue


@pytest.mark.parametrize("clue", ["animal", "male"])
def test_a_word_from_a_definition_or_an_aside_is_a_fair_clue(clue):
    assert with_clue(dealt(Classic), clue).turn.clue.word == clue


@pytest.mark.parametrize(
    "meaning", ["1. dog 2. hound", "1) dog 2) hound", "(1) a pet dog (2) a hound", "①dog ②hound"]
)
@pytest.mark.parametrize("clue", ["dog", "hound"])
def test_each_numbered_sense_is_refused_as_a_clue(meaning, clue):
    pack = replace(PACK, cards=(Card("perro", meaning=meaning), *PACK.cards[1:]))
    with pytest.raises(Refusal, match="meaning of PERRO"):
        with_clue(dealt(Classic, pack), clue)


def test_a_covered_cards_meaning_is_a_fair_clue():
    game = dealt(Classic)
    game = turned_over(game, card := game.key.index("bystander"))
    assert game.meanings.by_card[card] not in game.barred_clues
    assert with_clue(game, game.meanings.by_card[card]).turn.clue


@pytest.mark.parametrize("engine", [Classic, Duet, TableMode])
def test_every_seat_gets_the_meanings_or_none_does(engine):
    shown, hidden = dealt(engine), dealt(engine, shows_meanings=False)
    shown = engine.load(json.loads(json.dumps(shown.dump())))
    for seat in (SPECTATOR, *(each.key for each in shown.seats)):
        assert {card["word"]: card["meaning"] for card in shown.view(seat)["cards"]} == MEANINGS
        assert "sense" not in seen_by(hidden, seat)


def test_hidden_meanings_are_shown_when_the_match_is_over():
    game = dealt(Classic, shows_meanings=False)
    assert "hound" in seen_by(turned_over(game, game.key.index("black")), SPECTATOR)


@pytest.mark.parametrize("are_shown", [True, False])
def test_insiders_meaning_is_as_secret_as_its_word(are_shown):
    game = dealt(Insider, shows_meanings=are_shown)
    cast = game.state.cast
    seats = (SPECTATOR, *game.state.players)
    told = {seat for seat in seats if "meaning" in seen_by(game, seat)}
    assert told == ({cast.master, cast.insider} if are_shown else set())
    over = replace(game, state=replace(game.state, phase="over", ending="timeout"))
    assert over.view(SPECTATOR)["meaning"] == MEANINGS[cast.word]


def mixed(count):
    own = PACK.cards[:count]
    return Pack("ours", "en", own + built_in_pack("en").cards, tuple(card.word for card in own))


@pytest.mark.parametrize("count", [12, 24])
def test_a_players_own_words_are_on_every_board_of_a_mix(count):
    pack, memory, rng, fillers = mixed(count), {}, Random(1), []
    for _ in range(3):
        board, memory = draw_cards(pack, 25, memory, rng)
        assert set(pack.dealt_first) <= {card.word for card in board}
        fillers += [card.word for card in board if not card.meaning]
    assert len(set(fillers)) == 3 * (25 - count)


def test_a_list_that_could_fill_the_board_leaves_a_fifth_to_its_mix():
    board, _ = draw_cards(mixed(25), 25, {}, Random(1))
    assert sum(bool(card.meaning) for card in board) == 20


def test_insider_takes_a_players_own_words_first():
    assert dealt(Insider, mixed(12)).state.cast.word in MEANINGS
