"""Queries that are composed once and run often.

The ORM takes several times longer to compose a small query than the database takes to answer it.
So those that every move, socket or page needs are compiled once, with stand-ins for their values.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS
from django.db.models import BigIntegerField, Expression, JSONField, QuerySet
from django.db.models import query as iteration
from django.db.models.base import ModelState

from accounts.encoding import encoded
from accounts.statements import Statement, statements_run

KEY, OTHER_KEY, TEXT = -1, -2, "<text>"
Row = TypeVar("Row")
Converter = Callable[[Any], Any]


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
    converters: list[tuple[int, Converter]]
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
        return self.rows(text=encoded(list(keys)))

    def statement(self, key: int, other_key: int = 0, *, text: str = "") -> Statement:
        given = {KEY: key, OTHER_KEY: other_key, TEXT: text}
        return self._compiled.sql, [given.get(each, each) for each in self._compiled.values]

    def instances(self, found: list[Any]) -> list[Row]:
        compiled, rows = self._compiled, [list(each) for each in found]
        for values in rows:
            for place, convert in compiled.converters:
                if values[place] is not None:
                    values[place] = convert(values[place])
        return [compiled.build(values) for values in rows]

    @cached_property
    def _compiled(self) -> _Compiled:
        compiler = self._queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, values = compiler.as_sql()
        is_of_tuples = bool(self._queryset.query.values_select)
        build = tuple if is_of_tuples else _model_builder(compiler)
        return _Compiled(sql, values, _converters(compiler), build)


def _converters(compiler: Any) -> list[tuple[int, Converter]]:
    """As the ORM's, by column, but with a quicker reader of JSON."""
    steps: list[tuple[int, Converter]] = []
    columns = [column for column, _, _ in compiler.select]
    for place, (converters, column) in compiler.get_converters(columns).items():
        if type(column.output_field) is JSONField:
            steps.append((place, msgspec.json.decode))
        else:
            context = column, compiler.connection
            steps += [(place, partial(_convert, each, *context)) for each in converters]
    return steps


def _convert(converter: Callable[..., Any], column: Any, connection: Any, value: Any) -> Any:
    return converter(value, column, connection)


def _model_builder(compiler: Any) -> Callable[[Sequence[Any]], Any]:
    """Makes a model from a row, with any that `select_related` joined."""
    info, columns = compiler.klass_info, compiler.select
    model = info["model"]
    names = [columns[place][0].target.attname for place in info["select_fields"]]
    joined = iteration.get_related_populators(info, columns, DEFAULT_DB_ALIAS)  # type: ignore[attr-defined]

    def build(values: Sequence[Any]) -> Any:
        # As unpickling does. `from_db` would set each field in turn, and send two signals.
        instance, state = model.__new__(model), ModelState()
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        vars(instance).update(zip(names, values, strict=False), _state=state)
        for relation in joined:
            relation.populate(values, instance)
        return instance

    return build


def rows_read(*wanted: tuple[Lookup[Any], int]) -> list[list[Any]]:
    """In one trip. Each runs after the one before it, and so after any lock that it waited for."""
    results = statements_run([lookup.statement(key) for lookup, key in wanted])
    return [lookup.instances(found) for (lookup, _), found in zip(wanted, results, strict=True)]
