"""The site as real processes on loopback, started with the commands in docker-compose.yml.

    with Stack() as stack, Site(stack.url) as site:
        host, *others = site.room()
        elsewhere = host.visitor.connect(host.code, url=stack.daphnes[1].url)
        stack.worker.kill()

Keyword arguments beyond those named become environment variables of the site's processes.
"""

import json
import os
import secrets
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from functools import cached_property
from pathlib import Path

import psycopg
import yaml

from tests.stack.processes import HOST, Process, free_port, saying
from tests.support.prepared import MIGRATIONS, STATIC_FILES, prepared

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
# The test run's own settings must not leak into the processes that it starts.
NOT_INHERITED = ("DJANGO_", "DATABASE_URL", "REDIS_URL", "SECRET_KEY", "SITE_URL", "EMAIL_URL")


def program(name):
    """Debian keeps PostgreSQL's programs and PgBouncer off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [Path(sys.executable).parent, os.environ["PATH"], *debian, "/usr/sbin"]
    return shutil.which(name, path=os.pathsep.join(map(str, folders)))


def missing_servers():
    servers = {"PostgreSQL": "initdb", "Redis": "redis-server"}
    return [server for server, name in servers.items() if not program(name)]


def command_of(service):
    name, *arguments = SERVICES[service]["command"]
    return [program(name), *arguments]


class Installation(ExitStack):
    """What both ways of running share. Leaving it ends every process and deletes all data."""

    def __init__(self, environment):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp(prefix="cluehouse-stack-"))
        self.callback(shutil.rmtree, self.folder, ignore_errors=True)
        self.environment = {
            **{key: each for key, each in os.environ.items() if not key.startswith(NOT_INHERITED)},
            "CLUEHOUSE_DATA_DIR": str(self.folder / "data"),
            "TMPDIR": str(self.folder),
            "PYTHONUNBUFFERED": "1",
            **environment,
        }
        self.daphnes = []

    def __enter__(self):
        try:
            self.install()
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    @property
    def url(self):
        return self.daphnes[0].url

    def restore(self):
        """Fill the database before it is migrated. A new installation has nothing to put there."""

    def link_static_files(self, name):
        """To those that the first installation of this kind collected."""
        folder = self.folder / "data/static"

        def collect():
            self.manage("collectstatic", "--no-input")
            return folder

        folder.parent.mkdir(exist_ok=True)
        folder.symlink_to(prepared(name, STATIC_FILES, collect))

    def manage(self, *arguments):
        """Run a `cluehouse` command, and return what it printed."""
        return self.run([program("cluehouse"), *arguments])

    def run(self, command, **how):
        how = {"env": self.environment, "cwd": self.folder, **how}
        done = subprocess.run(command, capture_output=True, text=True, **how)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def move_deadline(self, code, seconds=0):
        """Make a Classic turn run out that long from now, since real clocks can't be moved."""
        due = datetime.now(UTC) + timedelta(seconds=seconds)
        [(match, state)] = self.query(
            "SELECT id, CAST(state AS text) FROM rooms_match"
            " WHERE id = (SELECT match_id FROM rooms_room WHERE code = %s)",
            code,
        )
        state = json.loads(state)
        state["state"]["due_at"] = due.timestamp()
        self.query("UPDATE rooms_match SET state = %s WHERE id = %s", json.dumps(state), match)
        self.query(
            "UPDATE rooms_room SET due_at = %s, revision = revision + 1 WHERE code = %s",
            f"{due:%Y-%m-%d %H:%M:%S.%f}",
            code,
        )

    def moves(self, code):
        """The actions stored for a room, oldest first."""
        rows = self.query(
            "SELECT CAST(action AS text) FROM rooms_move v"
            " JOIN rooms_match m ON m.id = v.match_id JOIN rooms_room r ON r.id = m.room_id"
            " WHERE code = %s ORDER BY v.id",
            code,
        )
        return [json.loads(action) for (action,) in rows]

    def _process(self, name, command, is_ready, **how):
        how = {"env": self.environment, "cwd": self.folder, **how}
        process = Process(command, self.folder / f"{name}.log", is_ready, **how)
        self.callback(process.kill)
        return process

    def _site_process(self, name, command, is_ready):
        metrics_port = free_port()
        environment = {**self.environment, "METRICS_HOST": HOST, "METRICS_PORT": str(metrics_port)}
        process = self._process(name, command, is_ready, env=environment)
        process.metrics_url = f"http://{HOST}:{metrics_port}/metrics"
        return process

    def _add_daphne(self, command, port):
        name = f"daphne-{len(self.daphnes)}"
        command = [*command, "--host", HOST, "--port", port]
        daphne = self._site_process(name, command, saying("Cluehouse is running"))
        daphne.url = f"http://{HOST}:{port}"
        self.daphnes.append(daphne)


class Embedded(Installation):
    """`cluehouse serve` with nothing set."""

    options = ()

    def __init__(self, **environment):
        super().__init__(environment)
        self.database_file = self.folder / "data/cluehouse.sqlite3"
        self._add_daphne([program("cluehouse"), "serve", *self.options], free_port())

    def install(self):
        """The server migrates by itself."""
        self.restore()

    def start(self):
        self.daphnes[0].start()

    def query(self, sql, *values):
        opened = sqlite3.connect(self.database_file, timeout=20, isolation_level=None)
        with closing(opened) as database:
            return database.execute(sql.replace("%s", "?"), values).fetchall()


class PreparedEmbedded(Embedded):
    """It starts sooner, on a database that is migrated and static files that are collected."""

    options = ("--prepared",)

    def install(self):
        self.link_static_files("embedded-static")
        shutil.copy(prepared("embedded-database", MIGRATIONS, self._migrate), self.database_file)

    def _migrate(self):
        self.manage("migrate")
        return self.database_file


class Stack(Installation):
    """PostgreSQL, Redis, Daphnes, a worker and beat. Mail is printed to the worker's log."""

    def __init__(self, daphnes=2, **environment):
        self.database_port, redis_port = free_port(), free_port()
        web_ports = [free_port() for _ in range(daphnes)]
        self.database_url = f"postgres://cluehouse@{HOST}:{self.database_port}/cluehouse"
        self.redis_url = f"redis://{HOST}:{redis_port}/0"
        super().__init__(
            {
                "DATABASE_URL": self.database_url,
                "REDIS_URL": self.redis_url,
                "SECRET_KEY": secrets.token_hex(32),
                "SITE_URL": f"http://{HOST}:{web_ports[0]}",
                **environment,
            }
        )
        # PostgreSQL refuses to run as root.
        self.database_user = "nobody" if os.getuid() == 0 else None
        self._database_folder = self.folder / "postgres"
        self.postgres = self._process(
            "postgres",
            [
                *command_of("postgres"),
                *("-D", self._database_folder, "-h", HOST, "-p", self.database_port),
                *("-k", ""),
            ],
            saying("ready to accept connections"),
            stop_with=signal.SIGINT,  # As its image does. SIGTERM waits for clients to leave.
            user=self.database_user,
        )
        self.callback(self.postgres.stop)  # Killed, it would leave shared memory behind.
        self.redis = self._process(
            "redis",
            [*command_of("redis"), "--bind", HOST, "--port", redis_port],
            saying("Ready to accept connections"),
        )
        for port in web_ports:
            self._add_daphne(command_of("web"), port)
        self.worker = self._site_process("worker", command_of("worker"), saying(" ready."))
        self.beat = self._process("beat", command_of("beat"), saying("Beat is running"))

    @property
    def site_processes(self):
        return [*self.daphnes, self.worker, self.beat]

    @cached_property
    def redis_prefix(self):
        script = "from django.conf import settings; print(settings.REDIS_PREFIX)"
        return self.manage("shell", "--no-imports", "--command", script).strip()

    def install(self):
        self.folder.chmod(0o711)
        self._database_folder.mkdir()
        if self.database_user:
            shutil.chown(self._database_folder, self.database_user)
        options = ["--username=cluehouse", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        initdb = [program("initdb"), *options, "--no-sync", self._database_folder]
        self.run(initdb, user=self.database_user)
        self.postgres.start()
        self.redis.start()
        self.create_database("cluehouse")
        self.restore()
        self.run(command_of("migrate"))
        self.link_static_files("production-static")  # The image has them built in.

    def restore(self):
        """The tables as the first stack's migrations left them."""
        dump = prepared("postgres-dump", MIGRATIONS, self._dump_migrated)
        self.run([program("psql"), "--set=ON_ERROR_STOP=1", "--file", dump, self.database_url])

    def _dump_migrated(self):
        url, dump = self.create_database("migrated"), self.folder / "migrated.sql"
        self.run(command_of("migrate"), env={**self.environment, "DATABASE_URL": url})
        self.run([program("pg_dump"), "--file", dump, url])
        return dump

    def start(self):
        """Start whatever is not running."""
        self.postgres.start()
        self.redis.start()
        for process in self.site_processes:
            process.launch()
        for process in self.site_processes:
            process.start()

    def stop(self):
        for process in [*reversed(self.site_processes), self.redis, self.postgres]:
            process.stop()

    def run_task(self, name):
        """Queue one of beat's tasks now."""
        self.run([program("celery"), "--app", "config", "call", name])

    def create_database(self, name):
        """Returns its URL."""
        with psycopg.connect(self.database_url, dbname="postgres", autocommit=True) as database:
            database.execute(f"CREATE DATABASE {name}")
        return f"{self.database_url.rpartition('/')[0]}/{name}"

    def query(self, sql, *values):
        with psycopg.connect(self.database_url, options="-c timezone=UTC") as database:
            cursor = database.execute(sql, values)
            return cursor.fetchall() if cursor.description else []
