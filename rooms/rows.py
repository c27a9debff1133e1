"""Writing the rows of a room in play, in as few round trips as can be.

Through the ORM, composing these statements and waiting for each in turn took most of a move's
time. Each field's `pre_save` runs, but no `save()` or model signal does.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import Any, cast

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Field, Model

from accounts.lookups import KEY, Lookup, Row, Statement, rows_read, statements_run

__all__ = ["KEY", "Lookup", "Row", "Statement", "Writes", "rows_read"]  # As released.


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
            statements_run(statements, fetch=False)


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
