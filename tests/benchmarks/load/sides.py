"""The servers under test. Each makes its rooms once, and starts afresh for every run."""

import json
import os
import resource
import signal
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
import redis

from games.words.packs import built_in_pack
from tests.benchmarks.load.clients import PATIENCE, CluehouseClient, PeerClient
from tests.stack.harness import ROOT, Embedded, Stack, missing_servers, program
from tests.stack.processes import HOST, Process, free_port, saying

PLAYERS = 8
SETTINGS = {"DJANGO_SETTINGS_MODULE": "tests.benchmarks.load.settings", "PYTHONPATH": str(ROOT)}


@contextmanager
def installed(mode):
    """Cluehouse as "production" or "embedded", with its database ready and its server stopped."""
    if mode == "production" and (missing := missing_servers()):
        sys.exit(f"Install {' and '.join(missing)}, or pass --only embedded.")
    allow_many_sockets()
    # So that the servers are ended and their data deleted, as on Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    installation = Stack(daphnes=1, **SETTINGS) if mode == "production" else Embedded(**SETTINGS)
    with closing(installation):
        installation.install()
        if mode == "embedded":
            installation.manage("migrate")
        yield installation


def allow_many_sockets():
    """For this process and the servers that it starts."""
    most = min(resource.getrlimit(resource.RLIMIT_NOFILE)[1] % 2**64, 65_536)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def call_inside(installation, function, *arguments):
    """Call a function, named by its dotted path, with the installation's own settings."""
    script = (
        "import json; from django.utils.module_loading import import_string;"
        f"print(json.dumps(import_string({function!r})(*{arguments!r})))"
    )
    environment = {**installation.environment, "PYTHONPATH": str(ROOT)}
    shell = [program("cluehouse"), "shell", "--no-imports", "--command", script]
    return json.loads(installation.run(shell, env=environment))


class Cluehouse:
    def __init__(self, installation):
        self.installation = installation
        self.server = installation.daphnes[0]
        self.url = installation.url
        self.rooms = []
        self.databases, self.celery = {}, {}
        if isinstance(installation, Stack):
            self.databases = {"postgres": installation.postgres, "redis": installation.redis}
            self.celery = {"worker": installation.worker, "beat": installation.beat}
        self.processes = {"server": self.server, **self.databases, **self.celery}

    def make_rooms(self, count, watchers=0):
        seed = "tests.benchmarks.load.seed.playing_rooms"
        self.rooms += call_inside(self.installation, seed, count, PLAYERS, watchers)

    def parties(self):
        return [
            [CluehouseClient(self.url, code, cookie) for cookie in cookies]
            for code, cookies in self.rooms
        ]

    def moves_stored(self):
        """A rematch is stored as a match."""
        count = "SELECT (SELECT COUNT(*) FROM rooms_move) + (SELECT COUNT(*) FROM rooms_match)"
        return self.installation.query(count)[0][0]

    def moves_published(self):
        """With whatever else was published. Embedded, there is no other process to tell."""
        if not self.databases:
            return None
        with redis.from_url(self.installation.redis_url) as server:
            return server.info("commandstats").get("cmdstat_publish", {"calls": 0})["calls"]

    @contextmanager
    def running(self):
        # The last run's server was killed, and the next would spend its time clearing up.
        self.installation.query("UPDATE rooms_member SET is_online = false")
        try:
            self.installation.start()
            yield
        finally:
            for process in (self.server, *self.celery.values()):
                process.kill()


class Peer:
    """boardgame.io, with a table of its own in the stack's database."""

    def __init__(self, stack):
        port = free_port()
        self.url = f"http://{HOST}:{port}"
        self.rooms = []
        self._stack = stack
        words = stack.folder / "words.txt"
        words.write_text("\n".join(card.word for card in built_in_pack("en").cards))
        self.server = Process(
            [program("node"), Path(__file__).parent / "peer/server.cjs"],
            stack.folder / "peer.log",
            saying("The peer is running"),
            env={
                **os.environ,
                "NODE_ENV": "production",
                "PORT": str(port),
                "DATABASE_URL": stack.database_url,
                "WORDS_FILE": str(words),
            },
        )
        self.processes = {"server": self.server, "postgres": stack.postgres}

    def make_rooms(self, count):
        games = f"{self.url}/games/classic"
        with self.running(), httpx.Client(base_url=games, timeout=PATIENCE, trust_env=False) as api:

            def post(path, **fields):
                return api.post(path, json=fields).raise_for_status().json()

            for _ in range(count):
                match_id = post("create", numPlayers=PLAYERS)["matchID"]
                seats = [post(f"{match_id}/join", playerName=f"Guest {n}") for n in range(PLAYERS)]
                self.rooms.append((match_id, seats))

    def parties(self):
        return [
            [
                PeerClient(self.url, match_id, seat["playerID"], seat["playerCredentials"])
                for seat in seats
            ]
            for match_id, seats in self.rooms
        ]

    def moves_stored(self):
        return self._stack.query('SELECT SUM(json_array_length(log)) FROM "Games"')[0][0]

    def moves_published(self):
        return None

    @contextmanager
    def running(self):
        try:
            self.server.start()
            yield
        finally:
            self.server.kill()
