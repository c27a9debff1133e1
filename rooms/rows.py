"""Reading and writing single rows, with SQL that is composed once.

The ORM composes each query afresh, and for the few that every move makes, that took most of the
move's time. Everything else uses the ORM. These functions send no model signals.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, Generic, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model, QuerySet

Row = TypeVar("Row", bound=Model)


class RowReader(Generic[Row]):
    """Does what `queryset.get(pk=...)` does, for a queryset with no filter or join."""

    def __init__(self, queryset: QuerySet[Row]) -> None:
        self._queryset = queryset
        self._compiled: tuple[str, list[str], Callable[[Any], Any]] | None = None

    def get(self, pk: int) -> Row:
        self._compiled = self._compiled or self._compile()
        sql, names, convert = self._compiled
        with _connection().cursor() as cursor:
            cursor.execute(sql, [pk])
            found = cursor.fetchall()
        if not found:
            raise self._queryset.model.DoesNotExist  # type: ignore[attr-defined]
        return self._queryset.model.from_db(DEFAULT_DB_ALIAS, names, next(convert(found)))

    def _compile(self) -> tuple[str, list[str], Callable[[Any], Any]]:
        compiler = self._queryset.filter(pk=0).query.get_compiler(DEFAULT_DB_ALIAS)
        sql, _ = compiler.as_sql()
        columns = [column for column, _, _ in compiler.select]
        converters = compiler.get_converters(columns)
        names = [column.target.attname for column in columns]
        return sql, names, lambda found: compiler.apply_converters(found, converters)


def row_update(row: Model, *names: str) -> None:
    """Does what `row.save(update_fields=names)` does."""
    sql, fields = _update(type(row), names)
    _write(sql, row, fields)


def row_insert(row: Model) -> None:
    """Store a new row, without learning its key."""
    sql, fields = _insert(type(row))
    _write(sql, row, fields)


def _write(sql: str, row: Model, fields: list["Field[Any, Any]"]) -> None:
    connection = _connection()
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(sql, values)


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


def _connection() -> BaseDatabaseWrapper:
    return connections[DEFAULT_DB_ALIAS]
