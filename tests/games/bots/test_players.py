from random import Random

import pytest

from games.bots.bot import SKILLS
from games.bots.players import Bot, choose_action, needs_model, why_bots_cannot_play
from games.words.insider_words import insider_words
from games.words.packs import Card, Pack, built_in_pack
from tests.games.bots.playing import LINEUPS, act, bots_play, deal
from tests.games.rules.random_play import random_moments

CUSTOM = Pack("custom", "", tuple(Card(word.title()) for word in insider_words("hard")))
NONSENSE = Pack("custom", "", tuple(Card(f"{start}{n}") for start in "🦊zЖ" for n in range(9)))


@pytest.mark.parametrize("strength", SKILLS)
@pytest.mark.parametrize("name", LINEUPS)
def test_bots_finish_a_game_and_no_move_is_refused(name, strength, model):
    for seed in range(3):
        *_, last = bots_play(deal(name, seed), model, strength, strength)
        assert last.after.outcome


@pytest.mark.parametrize("pack", [CUSTOM, NONSENSE], ids=["English", "nonsense"])
@pytest.mark.parametrize("name", ["classic", "duet"])
def test_bots_finish_a_game_on_custom_words(name, pack, model):
    *_, last = bots_play(deal(name, 0, pack), model)
    assert last.after.outcome


@pytest.mark.parametrize("name", LINEUPS)
def test_bot_can_take_over_any_position_that_people_leave(name, model):
    for seed in range(4):
        dealt, rng = deal(name, seed), Random(seed)
        for moment in random_moments(dealt, rng):
            game = moment.game
            for player, seat in dealt.seating.items():
                bot = Bot(player, rng.choice(list(SKILLS)))
                action = choose_action(name, game.view(seat), bot, rng, model)
                assert bool(action) == game.waits_for(seat)
                if action:
                    assert act(game, seat, action, player) != game


def test_only_express_needs_no_model():
    assert [name for name in LINEUPS if not needs_model(name)] == ["express"]


@pytest.mark.parametrize(
    ("name", "pack"), [*((name, built_in_pack("en")) for name in LINEUPS), ("duet", CUSTOM)]
)
def test_english_packs_are_within_the_bots_reach(name, pack):
    assert why_bots_cannot_play(name, pack) == ""


@pytest.mark.parametrize(
    ("name", "pack", "cause"),
    [
        ("insider", built_in_pack("en"), "needs people"),
        ("classic", built_in_pack("es"), "Español"),
        ("express", CUSTOM, "built-in English pack"),
        ("duet", NONSENSE, "ordinary English words"),
        ("classic", Pack("custom", "", built_in_pack("fr").cards), "ordinary English words"),
    ],
)
def test_what_is_beyond_the_bots_comes_with_a_reason(name, pack, cause):
    assert cause in why_bots_cannot_play(name, pack)
