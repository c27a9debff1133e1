from random import Random

import pytest

from daily.dealing import BOT, PLAYER, puzzle_for
from daily.selectors import site_seed
from tests.benchmarks.readers import fair_player
from tests.daily.players import average, passer, perfect, play_out, random_tapper

MONDAY = 7


@pytest.fixture
def weeks():
    return [puzzle_for(site_seed(), number, {}) for number in range(MONDAY, MONDAY + 28)]


def bot_turns(game):
    return [turn for turn in game.turns if turn.team == BOT]


@pytest.mark.slow
def test_a_perfect_player_always_wins(weeks):
    assert {play_out(each, perfect, Random(0)).outcome.team for each in weeks} == {PLAYER}


@pytest.mark.slow
def test_the_bot_beats_a_player_who_only_passes(weeks):
    assert {play_out(each, passer, Random(0)).outcome.team for each in weeks} == {BOT}


@pytest.mark.slow
def test_the_bot_never_taps_the_black_chit(weeks):
    rng = Random(0)
    games = [play_out(each, player, rng) for each in weeks for player in (average, random_tapper)]
    tapped = {
        game.board.key[tap.card] for game in games for turn in bot_turns(game) for tap in turn.taps
    }
    assert tapped == {PLAYER, BOT}


@pytest.mark.slow
def test_the_bots_mistakes_are_fakes_early_stops_and_decoys(weeks):
    endings = set()
    for game in (play_out(each, passer, Random(0)) for each in weeks):
        targets = {card.clue: card.targets for card in game.board.hands[BOT]}
        for turn in bot_turns(game):
            endings.add(turn.ending)
            believable = {*targets[turn.clue], *game.board.decoys[turn.clue]}
            assert {tap.card for tap in turn.taps} <= believable
    assert {"fake", "stopped", "miss"} <= endings


def test_a_player_whom_words_tempt_wins_more_mondays_than_sundays(weeks, model):
    def wins(puzzles):
        rng = Random(0)
        games = (play_out(each, fair_player(each.board, rng), rng) for each in puzzles * 15)
        return sum(game.outcome.team == PLAYER for game in games)

    assert wins(weeks[::7]) > wins(weeks[6::7])
