"""The people and rooms that the scenes share."""

from contextlib import contextmanager

from tests.released.playing import latest

ACCOUNT_HOLDER = "Asha"
PLAYERS, SPECTATOR = [ACCOUNT_HOLDER, "Ben", "Cleo", "Zoë"], "Ewa"


class Stage:
    def __init__(self, server, site, clock, push):
        self.server, self.site, self.clock, self.push = server, site, clock, push
        self.people = {name: site.visitor(name) for name in [*PLAYERS, SPECTATOR]}
        self.rooms = {}
        # What a test will need to know about something that is left unfinished.
        self.pending = {}

    def newcomer(self, name):
        return self.people.setdefault(name, self.site.visitor(name))

    def run(self, code):
        """In a process of the release's own."""
        return self.server.manage("shell", "--no-imports", "-c", code)

    @contextmanager
    def room(self, title, game, players=4, **settings):
        host, *others = (self.people[name] for name in PLAYERS[:players])
        code = host.create_room(game)
        sockets = [host.connect(code), *(each.enter(code) for each in others)]
        spectator = self.people[SPECTATOR].enter(code, watch="")
        sockets[0].do("configure", **settings)
        yield sockets
        self.keep(title, [*sockets, spectator])

    @contextmanager
    def match(self, title, game, players=4, **settings):
        with self.room(title, game, players, **settings) as sockets:
            sockets[0].start()
            latest(sockets)
            yield sockets

    def keep(self, title, sockets, is_daily=False):
        names = [socket.visitor.name for socket in sockets]
        self.rooms[title] = {"code": sockets[0].code, "people": names, "is_daily": is_daily}
        for socket in sockets:
            socket.close()
