"""Statements that are composed once, as PostgreSQL itself runs them."""

import pytest

from tests.stack.harness import program
from tests.stack.pooler import pooled
from tests.support.classic import ClassicMatch

PICKING = """
from django.db import connection, transaction
from rooms.commands import command_run
from rooms.commands.play import Move
from rooms.models import Member

guesser = Member.objects.get(room__code={code!r}, number={number})

def pick(card):
    move = Move(id=f"pick{{card}}", step={step!r}, action={{"type": "pick", "card": card}})
    command_run(guesser.room_id, guesser.pk, move, "")
"""

WATCH_STATEMENTS = """
def watch(execute, sql, *rest):
    print(*(each.split()[0] for each in sql.split(";")))
    return execute(sql, *rest)

with connection.execute_wrapper(watch):
    pick(0)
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


def test_django_sees_a_move_read_in_one_trip_and_write_in_another(stack, guesser):
    trips = as_player(stack, guesser, WATCH_STATEMENTS).splitlines()
    assert trips == ["SELECT SELECT SELECT", "INSERT UPDATE UPDATE UPDATE"]
    assert cards_picked(stack, guesser) == [0]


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


@pytest.mark.parametrize("name", ["O'Brien'); --", "a\\'b\\", "%s $1 100% ?", 'Zoë "🦉"'])
def test_text_stays_text(stack, site, name):
    [host] = site.room(1)
    guest = site.visitor(name).enter(host.code)
    host.do("name_room", name=name)
    stored = "SELECT r.name, m.name FROM rooms_room r JOIN rooms_member m ON m.room_id = r.id"
    found = stack.query(f"{stored} WHERE code = %s AND number = %s", host.code, guest.number)
    assert found == [(name, name)]


def test_moves_are_stored_through_a_pooler(stack, guesser):
    with pooled(stack) as url:
        as_player(stack, guesser, "pick(0); pick(1)", DATABASE_URL=url)
    assert cards_picked(stack, guesser) == [0, 1]
