"""Playing Duet over sockets. Each key is read from its own player's view."""

from games.rules.teams import opponent
from tests.support.classic import CLUE


class DuetMatch:
    def __init__(self, sockets):
        self.sockets = sockets
        sockets[0].start()
        for socket in sockets:
            socket.until(lambda socket=socket: socket.sync().room["playing"])
        self.crimson, self.indigo = self.at("crimson"), self.at("indigo")

    def at(self, seat):
        return next(socket for socket in self.sockets if socket.seat == seat)

    def cards(self, crimson=None, indigo=None):
        """The uncovered cards that are of these kinds on the two keys."""
        pairs = zip(
            self.crimson.sync().view["cards"], self.indigo.sync().view["cards"], strict=True
        )
        return [
            place
            for place, (one, other) in enumerate(pairs)
            if not one["covered"]
            and crimson in (None, one["mine"])
            and indigo in (None, other["mine"])
        ]

    def play(self, giver, taps, meant=()):
        """A whole turn: a clue, the partner's taps, and End turn if they still need it."""
        self.at(giver).move("clue", word=CLUE, number=len(taps), meant=meant)
        guesser = self.at(opponent(giver))
        for card in taps:
            guesser.guess(card)
        if "end_turn" in guesser.sync().view["actions"]:
            guesser.move("end_turn")
