"""What must hold for any game. A new engine is tested here by being registered."""

import json
from functools import cache
from itertools import islice, pairwise, product
from pkgutil import resolve_name
from random import Random

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import get_template

from games.phrases import Phrase, as_phrase
from games.rules.engine import FREE_TEXT, SPECTATOR, Actor, Refusal
from games.rules.registry import GAMES
from tests.games.rules.playing import refused
from tests.games.rules.random_play import random_action, random_deal, random_moments
from tests.lanterns.game import Lanterns

ENGINES = {**GAMES, "lanterns": Lanterns}
LONGEST_GAME = 2000
GAMES_AN_ENGINE = 12
MOMENTS_PROBED = 8


def variants(engine):
    options = engine.spec.options
    values = product(*(option.choices or (False, True) for option in options))
    return [tuple(zip((option.key for option in options), each, strict=True)) for each in values]


def named(engine, options):
    chosen = [key if value is True else value for key, value in options if value]
    marks = () if options == variants(engine)[0] else pytest.mark.slow
    return pytest.param(engine, options, id="-".join([engine.spec.name, *chosen]), marks=marks)


every_engine = pytest.mark.parametrize("engine", ENGINES.values(), ids=ENGINES)
every_variant = pytest.mark.parametrize(
    ("engine", "options"),
    [named(engine, options) for engine in ENGINES.values() for options in variants(engine)],
)


@cache
def played(engine, options):
    """Random games of one variant, each as its deal and its moments."""
    rng = Random(repr(options))
    count = max(1, GAMES_AN_ENGINE // len(variants(engine)))
    games = []
    for number in range(count):
        deal = random_deal(engine, rng, players=rng.randint(4, 8), options=dict(options))
        moments = random_moments(deal, rng, luck=number % 3 * 2)
        games.append((deal, list(islice(moments, LONGEST_GAME))))
    return games


def probes(engine, options):
    """Some moments of each game, the end included, with each actor and every move of that game."""
    rng = Random(0)
    for deal, moments in played(engine, options):
        actors = {seat: Actor(seat, player) for player, seat in deal.seating.items()}
        actors[SPECTATOR] = Actor(SPECTATOR, 99)
        moves = {moment.action["type"]: moment.action for moment in moments if moment.action}
        for moment in [*rng.choices(moments, k=MOMENTS_PROBED), moments[-1]]:
            yield moment.game, moment.now, actors.values(), moves.values()


def is_offered(sent, offered):
    return sent["type"] in offered and all(
        choices == FREE_TEXT or sent[field] in choices
        for field, choices in offered[sent["type"]].items()
    )


def through_json(value):
    return json.loads(json.dumps(value))


def test_the_site_offers_its_first_four_games_in_order():
    assert list(GAMES)[:4] == ["classic", "express", "duet", "insider"]


@every_variant
def test_a_game_played_at_random_ends_and_then_waits_for_nothing(engine, options):
    for _, moments in played(engine, options):
        end = moments[-1].game
        assert end.outcome.summary
        assert end.outcome.winners <= {seat.key for seat in end.seats}
        assert end.deadline is None
        assert all(chit.word for chit in end.chits())
        for seat in end.seats:
            assert not end.waits_for(seat.key)
            assert end.view(seat.key)["actions"] == {}


@every_variant
def test_every_action_on_offer_is_accepted(engine, options):
    rng = Random(0)
    for game, now, actors, _ in probes(engine, options):
        for actor in actors:
            offered = game.view(actor.seat)["actions"]
            assert offered or not game.waits_for(actor.seat)
            for name, fields in offered.items():
                action = engine.read_action(random_action({name: fields}, rng))
                assert game.apply(actor, action, now).step >= game.step


@every_variant
def test_any_other_action_is_refused_with_a_reason_and_changes_nothing(engine, options):
    for game, now, actors, moves in probes(engine, options):
        before = game.dump()
        for actor in actors:
            offered = game.view(actor.seat)["actions"]
            for sent in (move for move in moves if not is_offered(move, offered)):
                with pytest.raises(Refusal) as caught:
                    game.apply(actor, engine.read_action(sent), now)
                assert caught.value.code
                assert caught.value.reason.endswith(".")
        assert game.dump() == before


@every_variant
def test_a_game_and_its_views_survive_json(engine, options):
    for game, _, actors, _ in probes(engine, options):
        loaded = engine.load(through_json(game.dump()))
        assert loaded == game
        for actor in actors:
            assert through_json(loaded.view(actor.seat)) == game.view(actor.seat)


@every_variant
def test_a_timeout_never_leaves_the_clock_overdue(engine, options):
    for game, _, _, _ in probes(engine, options):
        if game.deadline is not None:
            expired = game.expire(game.deadline)
            assert expired.step >= game.step
            assert expired.deadline is None or expired.deadline > game.deadline


@pytest.mark.parametrize("name", ["classic", "express", "duet"])
def test_a_clue_a_lock_or_a_new_turn_makes_earlier_moves_stale_and_a_pick_does_not(name):
    engine = GAMES[name]
    for _, moments in played(engine, variants(engine)[0]):
        for moment, following in pairwise(moments):
            keeps_step = moment.action and moment.action["type"] in ("pick", "chai", "resume")
            assert (following.game.step > moment.game.step) == (not keeps_step)


@every_engine
def test_a_deal_depends_on_its_random_source_alone(engine):
    first, same, other = (random_deal(engine, Random(seed)) for seed in (1, 1, 2))
    assert first == same
    assert first.game.layout() != other.game.layout()


@every_engine
def test_a_deal_seats_one_player_in_each_seat_that_is_not_shared(engine):
    deal = random_deal(engine, Random(0))
    taken = list(deal.seating.values())
    assert set(taken) <= {seat.key for seat in deal.game.seats}
    assert all(taken.count(seat.key) == 1 for seat in deal.game.seats if not seat.shared)


@every_engine
@pytest.mark.parametrize(
    "sent",
    [{}, {"type": "dance"}, {"type": 3}, {"type": "lock"}, {"type": "pass", "extra": 1}],
    ids=str,
)
def test_a_malformed_action_is_refused(engine, sent):
    with refused("malformed", engine.spec.title):
        engine.read_action(sent)


@every_engine
def test_a_snapshot_from_an_unknown_schema_is_not_misread(engine):
    stored = random_deal(engine, Random(0)).game.dump()
    with pytest.raises(ValueError, match="schema 99"):
        engine.load(stored | {"schema": 99})


@every_variant
def test_every_text_for_people_can_be_translated(engine, options):
    spec = engine.spec
    labels = [spec.title, spec.summary, spec.players, spec.note]
    labels += [text for place in spec.places for text in (place.label, place.rule)]
    for option in spec.options:
        labels += [option.label, option.explanation, *option.choices.values()]
    sentences = []
    for game, now, actors, moves in probes(engine, options):
        labels += [seat.label for seat in game.seats]
        sentences += [game.outcome.summary] if game.outcome else []
        for actor, move in product(actors, moves):
            try:
                game.apply(actor, game.read_action(move), now)
            except Refusal as refusal:
                sentences.append(refusal.reason)
    assert [text for text in labels + sentences if text and not isinstance(text, Phrase)] == []
    assert [text for text in sentences if text.id == as_phrase("").id] == []


@every_engine
def test_all_that_a_game_declares_is_there(engine):
    spec = engine.spec
    for path in (*spec.stylesheets, f"rooms/js/games/{spec.name}.js"):
        assert finders.find(path), path
    for page in ("play", "rules"):
        get_template(f"games/{spec.name}/{page}.html")
    assert spec.bots is None or callable(resolve_name(spec.bots.move))


@every_variant
def test_a_games_cards_fill_its_board(engine, options):
    for deal, _ in played(engine, options):
        shape = deal.game.board_shape
        assert shape is None or len(deal.game.chits()) == shape.size
