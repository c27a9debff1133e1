"""A game with players round it, who speak of cards by their words."""

from contextlib import contextmanager

import pytest

from games.rules.engine import SPECTATOR, Actor, Refusal


class Match:
    def __init__(self, game):
        self.now = 0
        self.game = game.start(self.now)

    def view(self, seat=SPECTATOR):
        return self.game.view(seat)

    def offered(self, seat):
        return self.view(seat)["actions"]

    def place(self, word):
        return [card["word"] for card in self.view()["cards"]].index(word)

    def card(self, word, seat=SPECTATOR):
        return self.view(seat)["cards"][self.place(word)]

    def send(self, seat, name, *, player=1, is_bot=False, **fields):
        action = self.game.read_action({"type": name, **fields})
        self.game = self.game.apply(Actor(seat, player, is_bot), action, self.now)

    def clue(self, seat, word="hint", number=9, meant=""):
        marked = [self.place(each) for each in meant.split()]
        self.send(seat, "clue", word=word, number=number, meant=marked)

    def pick(self, seat, word, player=1):
        self.send(seat, "pick", card=self.place(word), player=player)

    def lock(self, seat, word, player=1):
        self.send(seat, "lock", card=self.place(word), player=player)

    def guess(self, seat, words):
        for word in words.split():
            self.pick(seat, word)
            self.lock(seat, word)

    def time_out(self, times=1):
        for _ in range(times):
            self.now = self.game.deadline
            self.game = self.game.expire(self.now)

    @property
    def waiting_for(self):
        return [seat.key for seat in self.game.seats if self.game.waits_for(seat.key)]


@contextmanager
def refused(code, saying=""):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert saying in caught.value.reason
