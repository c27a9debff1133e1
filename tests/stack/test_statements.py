"""Statements that are composed once, as PostgreSQL itself runs them."""

import pytest

from tests.stack.harness import program
from tests.stack.processes import HOST, Process, free_port, saying
from tests.support.classic import ClassicMatch

PICKING = """
from django.db import connection, transaction
from rooms.commands import Move, command_run
from rooms.models import Member

guesser = Member.objects.get(room__code={code!r}, number={number})

def pick(card):
    move = Move(id=f"pick{{card}}", step={step!r}, action={{"type": "pick", "card": card}})
    command_run(guesser.room_id, guesser.pk, move)
"""

# PostgreSQL ends each answer with ReadyForQuery, and libpq can write down all that it hears.
COUNT_ROUND_TRIPS = """
import tempfile

pick(0)
with tempfile.NamedTemporaryFile("r+") as trace:
    connection.connection.pgconn.trace(trace.fileno())
    pick(1)
    connection.connection.pgconn.untrace()
    trace.seek(0)
    print(trace.read().count("ReadyForQuery"))
"""

RUN_EVERY_LOOKUP = """
import gc
from django.db import connection, transaction
from django.urls import get_resolver
import config.asgi
from accounts.lookups import Lookup

get_resolver().url_patterns
lookups = [each for each in gc.get_objects() if type(each) is Lookup]
with transaction.atomic(), connection.cursor() as cursor:
    assert not any(lookup.rows(-7, -7, text="[]") for lookup in lookups)
    print(len(lookups), cursor.execute("SELECT COUNT(*) FROM pg_prepared_statements").fetchone()[0])
"""

POOLER = """
[databases]
cluehouse = host={host} port={database_port} user=cluehouse
[pgbouncer]
listen_addr = {host}
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_reset_query_always = 1
ignore_startup_parameters = options
"""


@pytest.fixture
def guesser(site):
    match = ClassicMatch(site.room())
    match.give_clue()
    guesser = match.guesser
    guesser.until(lambda: guesser.view["phase"] == "guess")
    return guesser


def shell(stack, script, **environment):
    command = [program("cluehouse"), "shell", "--no-imports", "--command", script]
    return stack.run(command, env={**stack.environment, **environment}).strip()


def as_player(stack, guesser, script, **environment):
    picking = PICKING.format(code=guesser.code, number=guesser.number, step=guesser.match["step"])
    return shell(stack, picking + script, **environment)


def cards_picked(stack, guesser):
    return [move["card"] for move in stack.moves(guesser.code) if move["type"] == "pick"]


def test_a_move_takes_two_round_trips(stack, guesser):
    assert as_player(stack, guesser, COUNT_ROUND_TRIPS) == "2"
    assert cards_picked(stack, guesser) == [0, 1]


def test_every_lookup_can_be_prepared(stack):
    lookups, prepared = map(int, shell(stack, RUN_EVERY_LOOKUP).split())
    assert lookups >= prepared > 25


@pytest.mark.parametrize(
    "undone",
    [
        "with transaction.atomic(): pick(0); transaction.set_rollback(True)",
        "connection.set_autocommit(False); pick(0); connection.rollback(); connection.close()",
    ],
    ids=["atomic", "by hand"],
)
def test_a_move_does_not_commit_a_transaction_that_surrounds_it(stack, guesser, undone):
    as_player(stack, guesser, f"{undone}\npick(1)")
    assert cards_picked(stack, guesser) == [1]


def test_play_goes_on_when_a_migration_widens_a_column(stack, site, guesser):
    guesser.move("pick", card=0)
    stack.query("ALTER TABLE rooms_member ALTER avatar TYPE varchar(21)")
    guesser.move("pick", card=1)
    assert cards_picked(stack, guesser) == [0, 1]
    assert len(site.room(4)) == 4
    stack.stop()  # As a deploy goes on to do.


@pytest.mark.parametrize("name", ["O'Brien'); --", "a\\'b\\", "%s $1 100% ?", 'Zoë "🦉"'])
def test_text_stays_text(stack, site, name):
    [host] = site.room(1)
    guest = site.visitor(name).enter(host.code)
    host.do("name_room", name=name)
    stored = "SELECT r.name, m.name FROM rooms_room r JOIN rooms_member m ON m.room_id = r.id"
    found = stack.query(f"{stored} WHERE code = %s AND number = %s", host.code, guest.number)
    assert found == [(name, name)]


@pytest.fixture
def pooled_url(stack, tmp_path):
    """Through a PgBouncer that wipes a session after each transaction."""
    if not program("pgbouncer"):
        pytest.skip("This needs PgBouncer installed.")
    port, ini = free_port(), stack.folder / "pgbouncer.ini"
    ini.write_text(POOLER.format(host=HOST, port=port, database_port=stack.database_port))
    ini.chmod(0o644)
    command, log = [program("pgbouncer"), ini], tmp_path / "pgbouncer.log"
    pooler = Process(command, log, saying("process up"), user=stack.database_user)
    pooler.start()
    yield f"postgres://cluehouse@{HOST}:{port}/cluehouse"
    pooler.kill()


def test_moves_are_stored_through_a_pooler(stack, guesser, pooled_url):
    as_player(stack, guesser, "pick(0); pick(1)", DATABASE_URL=pooled_url)
    assert cards_picked(stack, guesser) == [0, 1]
