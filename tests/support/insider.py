"""Playing Insider over sockets."""

from games.rules.insider.spec import SWITCHES

EVERY_VARIATION = {switch.key: True for switch in SWITCHES}


class InsiderRound:
    """Deals a round to a room's sockets, and finds each of them by their role in it."""

    def __init__(self, sockets):
        self.sockets = sockets
        sockets[0].start()

    def holding(self, role):
        return [each for each in self.sockets if each.sync().view["you"]["role"] == role]

    @property
    def master(self):
        return self.holding("master")[0]

    @property
    def insider(self):
        return self.holding("insider")[0]

    @property
    def commoners(self):
        return self.holding("commoner")

    @property
    def word(self):
        return self.master.view["you"]["word"]

    def everyone(self, move):
        for socket in self.sockets:
            socket.move(move)

    def open_ballot(self):
        """From the briefing, by way of a word that was said aloud."""
        self.everyone("ready")
        self.master.move("name_solver", seat=self.commoners[0].seat)
        self.everyone("call_vote")
