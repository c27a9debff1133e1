"""Playing any game at random, from nothing but the actions that its views offer."""

import json
from dataclasses import dataclass
from functools import cached_property
from random import Random

from games.rules.engine import FREE_TEXT, Actor, Engine, Json, Setup, Timers
from games.rules.lineups import seat_everyone
from games.words.packs import built_in_pack

TIMERS = Timers(clue=60, guess=90)
TIMEOUT_CHANCE = 0.03


def random_action(offered, rng):
    """One of a view's `actions` as a client would send it, with each of its fields chosen."""
    name = rng.choice(list(offered))
    fields = {
        field: _nonsense(rng) if choices == FREE_TEXT else rng.choice(choices)
        for field, choices in offered[name].items()
    }
    return {"type": name, **fields}


def _nonsense(rng):
    """A word that is no card, nor a form of one."""
    return "zq" + "".join(rng.choices("bdfgkpvx", k=5))


@dataclass(frozen=True)
class Moment:
    """A game as it stands, and the move about to be made. A timeout has no actor and no action."""

    game: Engine
    now: float
    actor: Actor | None = None
    action: Json | None = None

    @cached_property
    def following(self):
        if self.action is None:
            return self.game.expire(self.now)
        return self.game.apply(self.actor, self.game.read_action(self.action), self.now)


def random_deal(engine, rng, *, players=5, options=None, timers=TIMERS):
    lineup = seat_everyone(engine.spec.places, dict.fromkeys(range(1, players + 1), ""))
    return engine.deal(Setup(built_in_pack("en"), lineup, timers, options or {}), rng)


def one_room(matches, seed=0):
    """Deal each (engine, pack) in turn, with the room's memory stored as JSON in between."""
    rng, stored, games = Random(seed), "{}", []
    for engine, pack in matches:
        memory = {name: tuple(items) for name, items in json.loads(stored).items()}
        lineup = seat_everyone(engine.spec.places, dict.fromkeys(range(4), ""))
        deal = engine.deal(Setup(pack, lineup, memory=memory), rng)
        stored = json.dumps(memory | deal.memory)
        games.append(deal.game)
    return games


def random_moments(deal, rng, *, luck=0):
    """Every moment of one game, the last being its end.

    Blind play ends most games early. With `luck`, that many more moves are drawn and the best is
    made, so that games reach their late stages too.
    """
    actors = [Actor(seat, player) for player, seat in deal.seating.items()]
    now = 0.0
    game = deal.game.start(now)
    while not game.outcome:
        offers = {actor: each for actor in actors if (each := game.view(actor.seat)["actions"])}
        draws = [_random_moment(game, now, offers, rng) for _ in range(1 + luck)]
        moment = max(draws, key=_merit) if luck else draws[0]
        yield moment
        game, now = moment.following, moment.now
    yield Moment(game, now)


def _merit(moment):
    """Best is a guess that keeps the turn, then a pick, then a move that keeps its player busy."""
    if moment.actor is None:
        return 0
    seat, following = moment.actor.seat, moment.following
    if following.step == moment.game.step:
        return 2
    if "pick" in following.view(seat)["actions"]:
        return 3
    return int(following.waits_for(seat))


def _random_moment(game, now, offers, rng):
    if game.deadline is not None and (not offers or rng.random() < TIMEOUT_CHANCE):
        return Moment(game, max(now, game.deadline))
    actor = rng.choice(list(offers))
    return Moment(game, now, actor, random_action(offers[actor], rng))
