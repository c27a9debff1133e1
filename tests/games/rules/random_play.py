"""Playing any game at random, from nothing but the actions that its views offer."""

from dataclasses import dataclass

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

    def play(self, game):
        if self.action is None:
            return game.expire(self.now)
        return game.apply(self.actor, game.read_action(self.action), self.now)


def random_deal(engine, rng, *, players=5, options=None, timers=TIMERS):
    lineup = seat_everyone(engine.spec.places, dict.fromkeys(range(1, players + 1), ""))
    return engine.deal(Setup(built_in_pack("en"), lineup, timers, options or {}), rng)


def random_moments(deal, rng):
    """Every moment of one game, the last being its end."""
    actors = [Actor(seat, player) for player, seat in deal.seating.items()]
    now = 0.0
    game = deal.game.start(now)
    while not game.outcome:
        offers = {actor: each for actor in actors if (each := game.view(actor.seat)["actions"])}
        if game.deadline is not None and (not offers or rng.random() < TIMEOUT_CHANCE):
            now = max(now, game.deadline)
            moment = Moment(game, now)
        else:
            actor = rng.choice(list(offers))
            moment = Moment(game, now, actor, random_action(offers[actor], rng))
        yield moment
        game = moment.play(game)
    yield Moment(game, now)
