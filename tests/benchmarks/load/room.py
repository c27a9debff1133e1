"""A room's players, who play Classic one move at a time."""

import asyncio
from random import Random
from time import perf_counter

from tests.benchmarks.load.clients import PATIENCE, LoadFailure
from tests.support.classic import CLUE

# Of 100 guesses, as at a table of fair players. A match lasts about 45 moves.
GUESSES = {"own": 76, "bystander": 13, "opponent": 8, "black": 3}
CLUE_NUMBERS = (2, 3)


class Room:
    def __init__(self, clients, seed):
        self.clients = clients
        for client in clients:
            client.room = self
        self.failure = None
        self._random = Random(seed)
        self._unseen = set()
        self._is_acknowledged = True
        self._last_seen_at = 0
        self._done = None

    async def connect(self, *, together=False):
        """Until everyone has a view."""
        self._expect(acknowledgement=False)
        if together:
            await asyncio.gather(*(client.open() for client in self.clients))
        else:
            for client in self.clients:
                await client.open()
        await self._settled()

    async def move(self):
        """Returns the move's name, and the seconds from its sending to its last viewer."""
        player, name, fields = self._choose()
        seconds = await self._timed(lambda: player.play(name, fields))
        if len({client.match.moment for client in self.clients}) > 1:
            raise LoadFailure(f"Viewers disagree after a {name}.")
        return name, seconds

    async def chat(self, text):
        """Returns the seconds to the last reader."""
        writer = self._anyone_at("crimson-guesser")
        return await self._timed(lambda: writer.command("chat", text=text))

    def on_match(self, client, match):
        is_news = client.match is None or client.match.moment != match.moment
        client.match = match
        if is_news:
            self._seen_by(client)

    def on_chat(self, client):
        self._seen_by(client)

    def on_ack(self):
        self._is_acknowledged = True
        self._settle()

    def fail(self, reason):
        self.failure = self.failure or reason
        self._settle()

    def check(self):
        if self.failure:
            raise LoadFailure(f"A room failed: {self.failure}")

    async def _timed(self, send):
        self._expect(acknowledgement=True)
        sent_at = perf_counter()
        send()
        await self._settled()
        return self._last_seen_at - sent_at

    def _expect(self, *, acknowledgement):
        self.check()
        self._unseen = set(self.clients)
        self._is_acknowledged = not acknowledgement
        self._done = asyncio.Event()

    def _seen_by(self, client):
        if client in self._unseen:
            self._unseen.remove(client)
            self._last_seen_at = perf_counter()
            self._settle()

    def _settle(self):
        if self.failure or (self._is_acknowledged and not self._unseen):
            self._done.set()

    async def _settled(self):
        try:
            async with asyncio.timeout(PATIENCE):
                await self._done.wait()
        except TimeoutError:
            missing = f"{len(self._unseen)} views" if self._unseen else "acknowledgement"
            self.fail(f"no {missing} in {PATIENCE} s")
        self.check()

    def _choose(self):
        team = self.clients[0].match.view.team
        spymaster = self._anyone_at(f"{team}-spymaster")
        view = spymaster.match.view
        if view.phase == "over":
            return spymaster, "rematch", {}
        if view.phase == "clue":
            return spymaster, "clue", {"word": CLUE, "number": self._random.choice(CLUE_NUMBERS)}
        guesser = self._anyone_at(f"{team}-guesser")
        if view.picks:
            return guesser, "lock", {"card": view.picks[0].card}
        if view.guesses_left == 1:
            return guesser, "end_turn", {}
        return guesser, "pick", {"card": self._guess(view)}

    def _anyone_at(self, seat):
        return self._random.choice([client for client in self.clients if client.seat == seat])

    def _guess(self, view):
        cards = {}
        for number, card in enumerate(view.cards):
            if not card.revealed:
                kind = "own" if card.kind == view.team else card.kind
                cards.setdefault(kind if kind in GUESSES else "opponent", number)
        kinds = [kind for kind in GUESSES if kind in cards]
        return cards[self._random.choices(kinds, [GUESSES[kind] for kind in kinds])[0]]
