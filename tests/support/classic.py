"""Playing Classic over sockets."""

CLUE = "zebrawood"


class ClassicMatch:
    """Deals a match to a room's sockets, and finds each of them by their part in it."""

    def __init__(self, sockets, *, deal=True):
        self.sockets = sockets
        if deal:
            sockets[0].start()
        for socket in sockets:
            socket.until(lambda socket=socket: socket.sync().room["playing"])

    def at(self, seat):
        return next(socket for socket in self.sockets if socket.seat == seat)

    @property
    def team(self):
        """The team on turn."""
        return self.sockets[0].sync().view["team"]

    @property
    def other_team(self):
        return "indigo" if self.team == "crimson" else "crimson"

    @property
    def spymaster(self):
        return self.at(f"{self.team}-spymaster")

    @property
    def guesser(self):
        return self.at(f"{self.team}-guesser")

    def cards(self, kind):
        """Those still unrevealed."""
        cards = self.at("crimson-spymaster").sync().view["cards"]
        return [n for n, card in enumerate(cards) if card["kind"] == kind and not card["revealed"]]

    def give_clue(self, number="infinite"):
        self.spymaster.move("clue", word=CLUE, number=number)

    def win(self, team):
        """End the match at once, in a team's favour."""
        if self.sockets[0].sync().view["phase"] == "clue":
            self.give_clue()
        guesser = self.guesser
        for card in self.cards(team if team == self.team else "black"):
            guesser.guess(card)
        for socket in self.sockets:
            socket.until(lambda socket=socket: socket.match["outcome"])
