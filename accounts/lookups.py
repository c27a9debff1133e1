"""Queries that are composed once and run often.

The ORM takes several times longer to compose a small query than the database takes to answer it.
So those that every move, socket or page needs are compiled once, with stand-ins for their values.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import Any, Generic, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS
from django.db.models import BigIntegerField, Expression, QuerySet
from django.db.models import query as iteration

from accounts.statements import Statement, statements_run

KEY, OTHER_KEY, TEXT = -1, -2, "<text>"
Row = TypeVar("Row")


class _Keys(Expression):
    """Ids that travel as one JSON text, so that the statement is the same for any number."""

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "(SELECT value FROM json_each(%s))", [TEXT]

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        return "(SELECT CAST(json_array_elements_text(%s) AS bigint))", [TEXT]


KEYS = _Keys(BigIntegerField())


class _Compiled(NamedTuple):
    sql: str
    values: Sequence[Any]
    convert: Callable[[list[Any]], Iterable[Any]]
    build: Callable[[Sequence[Any]], Any]


class Lookup(Generic[Row]):
    """A queryset of models or of `values_list` tuples, with KEY, OTHER_KEY or TEXT for values."""

    def __init__(self, queryset: QuerySet[Any, Row]) -> None:
        self._queryset = queryset

    def rows(self, key: int = 0, other_key: int = 0, *, text: str = "") -> list[Row]:
        (found,) = statements_run([self.statement(key, other_key, text=text)])
        return self.instances(found)

    def first(self, key: int = 0, other_key: int = 0, *, text: str = "") -> Row | None:
        return next(iter(self.rows(key, other_key, text=text)), None)

    def among(self, keys: Iterable[int]) -> list[Row]:
        """For a queryset with `pk__in=KEYS`."""
        return self.rows(text=json.dumps(list(keys)))

    def statement(self, key: int, other_key: int = 0, *, text: str = "") -> Statement:
        given = {KEY: key, OTHER_KEY: other_key, TEXT: text}
        return self._compiled.sql, [given.get(each, each) for each in self._compiled.values]

    def instances(self, found: list[Any]) -> list[Row]:
        return [self._compiled.build(values) for values in self._compiled.convert(found)]

    @cached_property
    def _compiled(self) -> _Compiled:
        compiler = self._queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, values = compiler.as_sql()
        columns = [column for column, _, _ in compiler.select]
        convert = partial(compiler.apply_converters, converters=compiler.get_converters(columns))
        is_of_tuples = bool(self._queryset.query.values_select)
        return _Compiled(sql, values, convert, tuple if is_of_tuples else _model_builder(compiler))


def _model_builder(compiler: Any) -> Callable[[Sequence[Any]], Any]:
    """As the ORM makes a model from a row, with any that `select_related` joined."""
    info, columns = compiler.klass_info, compiler.select
    names = [columns[place][0].target.attname for place in info["select_fields"]]
    joined = iteration.get_related_populators(info, columns, DEFAULT_DB_ALIAS)  # type: ignore[attr-defined]

    def build(values: Sequence[Any]) -> Any:
        instance = info["model"].from_db(DEFAULT_DB_ALIAS, names, values[: len(names)])
        for relation in joined:
            relation.populate(values, instance)
        return instance

    return build


def rows_read(*wanted: tuple[Lookup[Any], int]) -> list[list[Any]]:
    """In one trip. Each runs after the one before it, and so after any lock that it waited for."""
    results = statements_run([lookup.statement(key) for lookup, key in wanted])
    return [lookup.instances(found) for (lookup, _), found in zip(wanted, results, strict=True)]
