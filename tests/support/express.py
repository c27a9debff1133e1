"""Playing Express over sockets, with a look at the stored deal that no player gets."""

from games.rules.teams import opponent
from rooms.models import Room


class ExpressMatch:
    """Deals a match to a room's sockets. `first` is the team that starts."""

    def __init__(self, sockets):
        self.sockets = sockets
        sockets[0].start()
        self.catch_up()
        self.first = self.team
        self.second = opponent(self.first)
        match = Room.objects.get(code=sockets[0].code).match
        self.board = match.engine.load(match.state).board

    def catch_up(self):
        step = self.sockets[0].sync().match["step"]
        for socket in self.sockets:
            socket.until(lambda socket=socket: (socket.sync().match or {}).get("step") == step)

    @property
    def team(self):
        """The team on turn."""
        return self.sockets[0].sync().view["team"]

    def at(self, seat):
        return next(socket for socket in self.sockets if socket.seat == seat)

    def operator(self, team):
        return self.at(f"{team}-operator")

    def real(self, team):
        return [card for card in self.board.hands[team] if card.targets]

    def fakes(self, team):
        return [card for card in self.board.hands[team] if not card.targets]

    def play(self, team, clue, taps=()):
        """The Operator broadcasts a card of the hand, and taps."""
        self.catch_up()
        self.operator(team).move("broadcast", card=self.board.hands[team].index(clue))
        for card in taps:
            self.operator(team).guess(card)
        self.catch_up()

    def pass_turn(self):
        self.catch_up()
        self.operator(self.team).move("pass")
        self.catch_up()

    def lose(self):
        """The team on turn reveals the Black Chit."""
        self.play(self.team, self.real(self.team)[0], [self.board.key.index("black")])
