"""Reading and writing the rows of a room in play, in as few round trips as can be.

Through the ORM, composing these queries and waiting for each in turn took most of a move's time.
Everything else uses the ORM. Each field's `pre_save` runs, but no `save()` or model signal does.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, cached_property, partial
from typing import Any, Generic, NamedTuple, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model, QuerySet

KEY = -1
Row = TypeVar("Row", bound=Model)
Statement = tuple[str, list[Any]]


class _Compiled(NamedTuple):
    sql: str
    values: Sequence[Any]
    names: list[str]
    convert: Callable[[list[Any]], Iterable[Any]]


class Lookup(Generic[Row]):
    """A queryset that is compiled once, and then run with any id in place of KEY."""

    def __init__(self, queryset: QuerySet[Row]) -> None:
        self._queryset = queryset

    def rows(self, key: int) -> list[Row]:
        return rows_read((self, key))[0]

    def statement(self, key: int) -> Statement:
        return self._compiled.sql, [key if each == KEY else each for each in self._compiled.values]

    def instances(self, found: list[Any]) -> list[Row]:
        model, compiled = self._queryset.model, self._compiled
        return [
            model.from_db(DEFAULT_DB_ALIAS, compiled.names, values)
            for values in compiled.convert(found)
        ]

    @cached_property
    def _compiled(self) -> _Compiled:
        compiler = self._queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, values = compiler.as_sql()
        columns = [column for column, _, _ in compiler.select]
        convert = partial(compiler.apply_converters, converters=compiler.get_converters(columns))
        return _Compiled(sql, values, [column.target.attname for column in columns], convert)


def rows_read(*wanted: tuple[Lookup[Any], int]) -> list[list[Any]]:
    """Each lookup runs after the one before it, and so after any lock that it waited for."""
    results = _run([lookup.statement(key) for lookup, key in wanted], fetch=True)
    return [lookup.instances(found) for (lookup, _), found in zip(wanted, results, strict=True)]


class Writes:
    """Writes that are held back to be sent together."""

    def __init__(self) -> None:
        self._held: list[Statement] = []

    def update(self, row: Model, *names: str) -> None:
        """As `row.save(update_fields=names)`."""
        if row.pk is None:
            raise ValueError(f"This {type(row).__name__} has no key to be updated by.")
        self._hold(row, *_update(type(row), names), is_new=False)

    def insert(self, row: Model) -> None:
        """The row does not learn its key."""
        self._hold(row, *_insert(type(row)), is_new=True)

    @contextmanager
    def held_back(self) -> Iterator[None]:
        """Until the block ends without an error, or until any other query could see them."""
        with connections[DEFAULT_DB_ALIAS].execute_wrapper(self._send_before):
            yield
        self._send()

    def _hold(
        self, row: Model, sql: str, fields: Sequence["Field[Any, Any]"], *, is_new: bool
    ) -> None:
        connection = connections[DEFAULT_DB_ALIAS]
        values = [each.get_db_prep_save(each.pre_save(row, is_new), connection) for each in fields]
        self._held.append((sql, values))

    def _send_before(self, execute: Callable[..., Any], *query: Any) -> Any:
        self._send()
        return execute(*query)

    def _send(self) -> None:
        statements, self._held = self._held, []
        if statements:
            _run(statements, fetch=False)


def _run(statements: list[Statement], *, fetch: bool) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    results = []
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":  # It takes one statement at a time, and is no trip away.
            for sql, values in statements:
                cursor.execute(sql, values)
                results.append(cursor.fetchall())
            return results
        script = "; ".join(sql for sql, _ in statements)
        cursor.execute(script, [value for _, values in statements for value in values])
        return [each.fetchall() for each in cursor.results()] if fetch else []


@cache
def _update(model: type[Model], names: tuple[str, ...]) -> tuple[str, list["Field[Any, Any]"]]:
    meta = model._meta
    fields = [cast("Field[Any, Any]", meta.get_field(name)) for name in names]
    assignments = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{meta.db_table}" SET {assignments} WHERE "{meta.pk.column}" = %s'  # noqa: S608
    return sql, [*fields, meta.pk]


@cache
def _insert(model: type[Model]) -> tuple[str, list["Field[Any, Any]"]]:
    meta = model._meta
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({blanks})', fields  # noqa: S608
