from tests.support.classic import ClassicMatch

# PostgreSQL ends each answer with ReadyForQuery, and libpq can write down all that it hears.
COUNT_ROUND_TRIPS = """
import tempfile
from django.db import connection
from rooms.commands import Move, command_run
from rooms.models import Member

guesser = Member.objects.get(room__code={code!r}, number={number})
with tempfile.NamedTemporaryFile("r+") as trace:
    connection.connection.pgconn.trace(trace.fileno())
    command_run(guesser.room_id, guesser.pk, Move(id="a", **{move!r}))
    connection.connection.pgconn.untrace()
    trace.seek(0)
    print(trace.read().count("ReadyForQuery"))
"""


def test_a_move_takes_four_round_trips_to_postgresql(stack, site):
    match = ClassicMatch(site.room())
    match.give_clue()
    guesser = match.guesser
    script = COUNT_ROUND_TRIPS.format(
        code=guesser.code, number=guesser.number, move=guesser.move_fields("pick", card=0)
    )
    assert stack.manage("shell", "--verbosity", "0", "--command", script).strip() == "4"
    guesser.until(lambda: guesser.view["picks"])
