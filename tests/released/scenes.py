"""A few days in the life of a site, which leave every kind of thing that it stores.

A release that stores something new gets a scene for it here before it is recorded.
"""

import json
import re
from contextlib import contextmanager
from random import Random

from games.rules.express import Express
from tests.daily.daily_player import room_code
from tests.daily.players import perfect, reckless
from tests.released.playing import latest, make, offered, pass_time, play, play_until
from tests.support.accounts import device_link, sign_in, sign_up
from tests.support.classic import ClassicMatch
from tests.support.duet import DuetMatch
from tests.support.insider import EVERY_VARIATION
from tests.support.packs import use_words

ACCOUNT_HOLDER = "Asha"
PLAYERS, SPECTATOR = [ACCOUNT_HOLDER, "Ben", "Cleo", "Zoë"], "Ewa"
OWN_WORDS = ["crème brûlée", "चाय", "o'clock", *(f"w{number}x" for number in range(27))]


class Scenes:
    def __init__(self, server, site, clock):
        self.server, self.site, self.clock = server, site, clock
        self.people = {name: site.visitor(name) for name in [*PLAYERS, SPECTATOR]}
        self.rooms = {}

    def play(self):
        """Time passes only in the first three, so that the others keep their clocks running."""
        self.daily_boards()
        self.bots()
        self.timeouts()
        self.account()
        self.lobbies()
        self.series()
        self.classic()
        self.express()
        self.duet()
        self.insider()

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

    def daily_boards(self):
        """Asha wins three days running. Ben wins, loses, and is half way through today's."""
        for bens_way in (perfect, reckless):
            self.attempt("Asha", perfect).close()
            self.attempt("Ben", bens_way).close()
            self.clock.advance(days=1)
        self.attempt("Asha", perfect).close()
        self.people["Asha"].post(f"/daily/{self.clock.now().date()}/name/", name="Asha R")
        self.keep("daily, open", [self.attempt("Ben", perfect, turns=3)], is_daily=True)

    def attempt(self, name, strategy, turns=None):
        visitor = self.people[name]
        socket = visitor.connect(room_code(visitor.post("/daily/play/").text))
        while not socket.sync().match["outcome"] and len(socket.view["turns"]) != turns:
            if not socket.match["your_turn"]:
                pass_time([socket], self.clock)
                continue
            for action in strategy(self._express_game(socket.code), Random(0)):
                socket.do("move", step=socket.match["step"], action=action)
        return socket

    def _express_game(self, code):
        """With the key, which no player gets."""
        [(state,)] = self.server.query(
            "SELECT state FROM rooms_match m JOIN rooms_room ON match_id = m.id WHERE code = %s",
            code,
        )
        return Express.load(json.loads(state))

    def bots(self):
        with self.room("express, against a bot", "express", players=1) as sockets:
            sockets[0].do("fill_with_bots")
            sockets[0].start()
            play_until(sockets, self.clock, "guess")
            while not sockets[0].sync().match["your_turn"] and not sockets[0].match["outcome"]:
                pass_time(sockets, self.clock)

    def timeouts(self):
        with self.match("classic, paused", "classic", clue_seconds=15) as sockets:
            while latest(sockets)["view"]["phase"] != "paused":
                pass_time(sockets, self.clock)

    def account(self):
        """Asha signs up, then signs in on a tablet that was a guest in the same room."""
        asha, tablet = self.people[ACCOUNT_HOLDER], self.site.visitor("Tablet")
        with self.room("lobby, after a merge", "duet", players=2) as sockets:
            tablet.join(sockets[0].code, watch="")
        sign_up(asha)
        asha.post(re.findall(r"/accounts/confirm-email/\S+", self.server.daphnes[0].log)[-1])
        asha.post("/accounts/reminders/", wants_reminders="on")
        sign_in(tablet, asha)
        device_link(self.people["Cleo"])

    def lobbies(self):
        with self.room("lobby, locked", "classic", pack="fr") as (host, ben, *_):
            pest = self.site.visitor("Pest").enter(host.code, watch="")
            pest.do("chat", text='<b>"Boo"</b> 👻')
            ben.do("report", member=pest.number, at=ben.sync().chat[-1]["at"])
            host.do("kick", member=pest.number)
            host.do("name_room", name="Friday’s lot")
            host.do("lock_room", locked=True)
        with self.room("classic, on our own words", "classic") as sockets:
            use_words(sockets[0], OWN_WORDS)
            sockets[0].start()

    def series(self):
        """One series is won, a match is abandoned, and the next series stands at one to nil."""
        with self.room("classic, over", "classic", series_target=2) as sockets:
            for team in ("indigo", "indigo"):
                ClassicMatch(sockets).win(team)
            sockets[0].start()
            sockets[0].do("abandon", match=3)
            ClassicMatch(sockets).win("crimson")

    def classic(self):
        with self.match("classic, clue", "classic", clue_seconds=3600, series_target=3):
            pass
        with self.match("classic, guess", "classic", guess_seconds=3600) as sockets:
            match = ClassicMatch(sockets, deal=False)
            first, second, *_ = match.cards(match.team)
            play(sockets, "clue", meant=[first, second])
            match.guesser.guess(first)
            match.guesser.move("pick", card=second)
            match.guesser.do("chat", text="This one?")
        with self.match("classic, after chai", "classic") as sockets:
            play(sockets, "clue")
            play(sockets, "chai")

    def express(self):
        with self.match("express, clue", "express", players=2):
            pass
        with self.match("express, guess", "express") as sockets:
            operator = offered(sockets, "broadcast")
            hand = self._express_game(operator.code).board.hands[operator.view["team"]]
            make(operator, "broadcast", card=next(n for n, each in enumerate(hand) if each.targets))
            play(sockets, "pick")
            operator.do("chat", text="For our eyes only", channel=operator.view["team"])
        with self.match("express, over", "express", players=2) as sockets:
            play_until(sockets, self.clock)

    def duet(self):
        with self.match("duet, clue", "duet", players=2):
            pass
        with self.room("duet, guess", "duet", players=2) as sockets:
            match = DuetMatch(sockets)
            match.play("crimson", match.cards(crimson="bystander")[:1])
            play(sockets, "clue", meant=match.cards(indigo="green")[:2])
            play(sockets, "pick")
        with self.room("duet, sudden death", "duet", players=2) as sockets:
            match = DuetMatch(sockets)
            while latest(sockets)["view"]["phase"] != "sudden_death":
                giver = offered(sockets, "clue").seat
                match.play(giver, match.cards(**{giver: "green"})[:1])
        with self.match("duet, over", "duet", players=2) as sockets:
            play_until(sockets, self.clock)

    def insider(self):
        with self.match("insider, choosing", "insider", options=EVERY_VARIATION):
            pass
        with self.match("insider, briefing", "insider") as sockets:
            play(sockets, "redeal")
            play(sockets, "ready")
        with self.match("insider, hunt", "insider") as sockets:
            self._ask_around(sockets)
        with self.match("insider, discussion", "insider", options={"suspicions": True}) as sockets:
            self._ask_around(sockets)
            play_until(sockets, self.clock, "discussion")
            play(sockets, "suspect")
        with self.match("insider, ballot", "insider") as sockets:
            play_until(sockets, self.clock, "ballot")
            play(sockets, "vote")
        with self.match("insider, over", "insider") as sockets:
            self._ask_around(sockets)
            play_until(sockets, self.clock)

    def _ask_around(self, sockets):
        play_until(sockets, self.clock, "hunt")
        play(sockets, "ask", text="Is it heavy?")
        play(sockets, "answer", reply="no")
        play(sockets, "ask", text="Can you eat it?")
