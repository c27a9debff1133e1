"""A five-player round with a known deal, played by sending what a browser would."""

import json
from dataclasses import replace
from random import Random

import pytest

from games.rules.engine import SPECTATOR, Actor, Refusal, Setup
from games.rules.insider import Insider
from games.words.packs import built_in_pack

PLAYERS = ANN, BEN, MASTER, CAT, INSIDER = [f"seat-{number}" for number in range(1, 6)]
HUNTERS = [ANN, BEN, CAT, INSIDER]
SWITCHES = [option.key for option in Insider.spec.options if not option.choices]


def deal(seed=0, *, players=5, pack=None, memory=None, **options):
    lineup = dict.fromkeys(range(10, 10 + players), "player")
    setup = Setup(pack or built_in_pack("en"), lineup, options=options, memory=memory or {})
    return Insider.deal(setup, Random(seed))


class Match:
    """Keeps the clock, and stores and reloads the game after every change, as a room does."""

    def __init__(self, game):
        self.now = 1000.0
        self.store(game.start(self.now))

    def store(self, game):
        self.game = Insider.load(json.loads(json.dumps(game.dump())))
        assert self.game == game

    def play(self, player, move, /, **fields):
        action = Insider.read_action({"type": move, **fields})
        self.store(self.game.apply(Actor(player, 0), action, self.now))

    def refusal(self, player, move, /, **fields):
        with pytest.raises(Refusal) as refused:
            self.play(player, move, **fields)
        return refused.value.reason

    def wait(self, seconds):
        until = self.now + seconds
        while self.game.deadline is not None and self.game.deadline <= until:
            self.store(self.game.expire(self.game.deadline))
        self.now = until

    def absent(self, *seats):
        self.store(self.game.attend(set(PLAYERS) - set(seats), self.now))

    def everyone(self, move):
        for seat in PLAYERS:
            self.play(seat, move)

    def vote(self, votes):
        for voter, suspect in votes.items():
            self.play(voter, "vote", seat=suspect)

    def offered(self, seat):
        return self.game.view(seat)["actions"]

    def own(self, seat):
        return self.game.view(seat)["you"]

    @property
    def public(self):
        return self.game.view(SPECTATOR)

    @property
    def phase(self):
        return self.public["phase"]


def dealt(*, word="piano", insider=INSIDER, **options):
    """Ann is the final guesser, in a round that has one."""
    game = deal(**options).game
    word = "" if options.get("everyday_objects") else word
    cast = replace(game.state.cast, word=word, master=MASTER, insider=insider, guesser=ANN)
    return Match(Insider(replace(game.state, cast=cast)))


def hunting(**options):
    match = dealt(**options)
    match.everyone("ready")
    return match


def discussing(**options):
    match = hunting(**options)
    match.play(INSIDER, "ask", text="Does it make music?")
    match.play(MASTER, "answer", entry=0, reply="yes")
    match.play(ANN, "propose", text="piano")
    return match


def voting(**options):
    match = discussing(**options)
    match.everyone("call_vote")
    return match
