"""The statements of a move and of a socket's arrival, composed once and sent together.

The ORM takes about ten times longer to compose one of these than the database takes to run it, and
every round trip is a hand-over between threads. So a locked room reads and writes its own rows
here, through Django's cursor. Everything else uses the ORM.
"""

# ruff: noqa: S608 - only the names of tables and columns are formatted in.

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import DateTimeField, Field, Model

from rooms.models import Claim, Match, Member, Participant, Room, Sighting

M = TypeVar("M", bound=Model)
Statement = tuple[str, Sequence[Any]]
Rows = list[tuple[Any, ...]]

_DEFERRED: dict[type[Model], set[str]] = {Room: {"memory"}}


def room_lock(room_id: int, sender_id: int) -> tuple[Room, Member | None]:
    """Wait for a room's lock, and read the room, its match and the member who sent a command."""
    # SQLite has no row locks. There, a transaction takes the write lock as it begins.
    lock = " FOR NO KEY UPDATE" if connections[DEFAULT_DB_ALIAS].vendor == "postgresql" else ""
    # Not a join, which would show the match as it was before the wait for the lock.
    its_match = "id = (SELECT match_id FROM rooms_room WHERE id = %s)"
    rooms, matches, senders = _execute(
        (_select(Room, f"id = %s{lock}"), [room_id]),
        (_select(Match, its_match), [room_id]),
        (_select(Member, "id = %s"), [sender_id]),
    )
    if not rooms:
        raise Room.DoesNotExist
    room = _instance(Room, rooms[0])
    room.match = _instance(Match, matches[0]) if matches else None
    return room, _instance(Member, senders[0]) if senders else None


def members_present(room: Room) -> list[Member]:
    where = "room_id = %s AND status = %s ORDER BY number"
    (rows,) = _execute((_select(Member, where), [room.pk, Member.Status.PRESENT.value]))
    return [_instance(Member, row) for row in rows]


def participants_of(match: Match) -> list[Participant]:
    (rows,) = _execute((_select(Participant, "match_id = %s ORDER BY id"), [match.pk]))
    return [_instance(Participant, row) for row in rows]


def sightings_of(match: Match) -> list[Sighting]:
    (rows,) = _execute((_select(Sighting, "match_id = %s"), [match.pk]))
    return [_instance(Sighting, row) for row in rows]


def claims_on_present(room: Room) -> list[Claim]:
    where = "member_id IN (SELECT id FROM rooms_member WHERE room_id = %s AND status = %s)"
    (rows,) = _execute((_select(Claim, where), [room.pk, Member.Status.PRESENT.value]))
    return [_instance(Claim, row) for row in rows]


def own_member(code: str, player_id: int) -> Member | None:
    """The player's own row in the room with this code, unless that is closed."""
    room = "SELECT id FROM rooms_room WHERE code = %s AND NOT is_closed"
    where = f"player_id = %s AND room_id = ({room})"
    (rows,) = _execute((_select(Member, where), [player_id, code]))
    return _instance(Member, rows[0]) if rows else None


def last_match(room: Room) -> tuple[int, bool]:
    """Its number, or 0 if there is none, and whether it was abandoned."""
    latest = "SELECT number, is_abandoned FROM rooms_match WHERE room_id = %s ORDER BY number DESC"
    (rows,) = _execute((f"{latest} LIMIT 1", [room.pk]))
    return (rows[0][0], bool(rows[0][1])) if rows else (0, False)


def has_reports_for_host(room: Room) -> bool:
    waiting = "SELECT 1 FROM rooms_report WHERE room_id = %s AND awaits_host LIMIT 1"
    (rows,) = _execute((waiting, [room.pk]))
    return bool(rows)


class Writes:
    """Writes that wait to share a round trip. They call no `save()`, and send no signal."""

    def __init__(self) -> None:
        self._waiting: list[Statement] = []

    def insert(self, row: Model) -> None:
        """The row does not learn its key."""
        self._add(row, *_insert(type(row)), is_new=True)

    def update(self, row: Model, *names: str) -> None:
        """As `row.save(update_fields=names)`."""
        if row.pk is None:
            raise ValueError(f"This {type(row).__name__} has no key to be updated by.")
        self._add(row, *_update(type(row), names), is_new=False)

    @contextmanager
    def batched(self) -> Iterator[None]:
        """Send them when the block ends without an error, or before any query could miss them."""
        with connections[DEFAULT_DB_ALIAS].execute_wrapper(self._send_first):
            yield
        self._send()

    def _add(self, row: Model, sql: str, fields: list["Field[Any, Any]"], *, is_new: bool) -> None:
        connection = connections[DEFAULT_DB_ALIAS]
        values = [each.get_db_prep_save(each.pre_save(row, is_new), connection) for each in fields]
        self._waiting.append((sql, values))

    def _send_first(self, execute: Callable[..., Any], *query: Any) -> Any:
        self._send()
        return execute(*query)

    def _send(self) -> None:
        statements, self._waiting = self._waiting, []
        if statements:
            _execute(*statements)


def _execute(*statements: Statement) -> list[Rows]:
    """The rows of each. PostgreSQL takes them all in one trip, and SQLite one at a time."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        if connection.vendor != "postgresql":
            return [cursor.execute(*each).fetchall() for each in statements]
        script = ";\n".join(sql for sql, _ in statements)
        cursor.execute(script, [value for _, values in statements for value in values])
        return [each.fetchall() for each in cursor.results() if each.rownumber is not None]


@cache
def _fields(model: type[Model]) -> list["Field[Any, Any]"]:
    return [f for f in model._meta.concrete_fields if f.name not in _DEFERRED.get(model, ())]


@cache
def _select(model: type[Model], where: str) -> str:
    columns = ", ".join(f'"{field.column}"' for field in _fields(model))
    return f"SELECT {columns} FROM {model._meta.db_table} WHERE {where}"


@cache
def _insert(model: type[Model]) -> tuple[str, list["Field[Any, Any]"]]:
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    return f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({blanks})", fields


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> tuple[str, list[Any]]:
    fields: list[Any] = [model._meta.get_field(name) for name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f"UPDATE {model._meta.db_table} SET {changes} WHERE id = %s", [*fields, model._meta.pk]


def _instance(model: type[M], row: Sequence[Any]) -> M:
    names, converters = _layout(model)
    values, connection = list(row), connections[DEFAULT_DB_ALIAS]
    for place, convert in converters:
        if values[place] is not None:
            values[place] = convert(values[place], None, connection)
    return model.from_db(DEFAULT_DB_ALIAS, names, values)


@cache
def _layout(model: type[Model]) -> tuple[list[str], list[tuple[int, Callable[..., Any]]]]:
    """A row's attribute names, and the places of the values that need converting."""
    converters = [
        (place, _in_utc if isinstance(field, DateTimeField) else field.from_db_value)
        for place, field in enumerate(_fields(model))
        if isinstance(field, DateTimeField) or hasattr(field, "from_db_value")
    ]
    return [field.attname for field in _fields(model)], converters


def _in_utc(moment: datetime, *context: object) -> datetime:
    """SQLite stores no time zone."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
