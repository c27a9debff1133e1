"""Inserts and updates of one row, composed once, for the same reason as accounts.lookups.

Each field's `pre_save` runs, but no `save()` or model signal does.
"""

from collections.abc import Sequence
from functools import cache
from typing import Any, cast

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import AutoField, Field, JSONField, Model

from accounts.encoding import encoded
from accounts.statements import Statement, statements_run


def row_insert(row: Model, *, unless_taken: bool = False) -> bool:
    """As `row.save(force_insert=True)`. False if it would have broken a unique constraint."""
    sql, values = inserting(row)
    key = _key_written(row, f"{sql} ON CONFLICT DO NOTHING" if unless_taken else sql, values)
    if key is None:
        return False
    row.pk = key if row.pk is None else row.pk
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return True


def row_update(row: Model, *names: str) -> bool:
    """As `row.save(update_fields=names)`. False if the row is gone."""
    return _key_written(row, *updating(row, names)) is not None


def _key_written(row: Model, sql: str, values: list[Any]) -> Any:
    if connections[DEFAULT_DB_ALIAS].vendor == "sqlite":  # It has RETURNING only from 3.35.
        statements = [(sql, values), ("SELECT last_insert_rowid() WHERE changes()", [])]
    else:
        statements = [(f'{sql} RETURNING "{row._meta.pk.column}"', values)]
    (found,) = statements_run(statements)
    return found[0][0] if found else None


def inserting(row: Model) -> Statement:
    return _statement(row, *_insert(type(row)), is_new=True)


def updating(row: Model, names: tuple[str, ...]) -> Statement:
    if row.pk is None:
        raise ValueError(f"This {type(row).__name__} has no key to be updated by.")
    return _statement(row, *_update(type(row), names), is_new=False)


def _statement(
    row: Model, sql: str, fields: Sequence["Field[Any, Any]"], *, is_new: bool
) -> Statement:
    connection = connections[DEFAULT_DB_ALIAS]
    values = []
    for field in fields:
        value = field.pre_save(row, is_new)
        if isinstance(field, JSONField):  # Django would wrap it for a slower encoder.
            values.append(None if value is None else encoded(field.get_prep_value(value)))
        else:
            values.append(field.get_db_prep_save(value, connection))
    return sql, values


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
    fields = [field for field in meta.concrete_fields if not isinstance(field, AutoField)]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    return f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({blanks})', fields  # noqa: S608
