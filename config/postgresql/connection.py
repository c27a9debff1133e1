"""A connection that runs several of the site's frequent statements in one round trip.

Sent as they are, PostgreSQL takes longer to plan such statements than to run them, so each is
prepared once. Django's own cursors bind values in the client, and prepare nothing.
"""

from collections.abc import Sequence
from functools import cached_property
from itertools import count, starmap
from typing import Any, cast
from weakref import WeakKeyDictionary

import psycopg
from psycopg import abc, errors, generators
from psycopg.adapt import Loader, Transformer
from psycopg.pq import ExecStatus, Format, TransactionStatus
from psycopg.pq.abc import PGresult

from accounts.statements import Rows, Statement

_TIMESTAMPTZ = psycopg.adapters.types["timestamptz"].oid
_numbers = count()
_templates: WeakKeyDictionary["ScriptConnection", dict[str, bytes]] = WeakKeyDictionary()


class ScriptConnection(psycopg.Connection):
    def run_together(self, statements: Sequence[Statement], *, commit: bool) -> list[Rows]:
        """The rows of each statement that has a result. BEGIN and COMMIT share the trip."""
        is_first = self.pgconn.transaction_status == TransactionStatus.IDLE
        before = [b"BEGIN"] if is_first and not self.autocommit else []
        after = [b"COMMIT"] if commit else []

        def send() -> list[PGresult]:
            return self._send(b";".join([*before, *starmap(self._bound, statements), *after]))

        try:
            results = send()
        except errors.FeatureNotSupported:  # A migration has changed a prepared result's columns.
            _templates.clear()  # Every connection's, since each would fail in turn.
            if not is_first:
                raise
            self.rollback()
            results = send()
        return [self._rows(each) for each in results if each.status == ExecStatus.TUPLES_OK]

    def _bound(self, sql: str, values: Sequence[Any]) -> bytes:
        templates = _templates.setdefault(self, {})
        if sql not in templates:
            templates[sql] = self._template(sql, len(values)).encode()
        quote = self._transformer.as_literal
        literals = [b"NULL" if each is None else quote(each) for each in values]
        return templates[sql] % tuple(literals)

    def _template(self, sql: str, blanks: int) -> str:
        if not (blanks and self._owns_its_session):
            return sql
        name, numbered = f"s{next(_numbers)}", tuple(f"${n + 1}" for n in range(blanks))
        # Otherwise it would be planned afresh on its first five runs, on each connection.
        one_plan = "SET plan_cache_mode = force_generic_plan"
        self._send(f"{one_plan}; PREPARE {name} AS {sql % numbered}".encode())
        return f"EXECUTE {name}({','.join(['%s'] * blanks)})"

    def _send(self, script: bytes) -> list[PGresult]:
        self.pgconn.send_query(script)
        results: list[PGresult] = self.wait(generators.execute(self.pgconn))
        for result in results:
            if result.status == ExecStatus.FATAL_ERROR:
                raise errors.error_from_result(result)
        return results

    def _rows(self, result: PGresult) -> Rows:
        self._transformer.set_pgresult(result)
        return self._transformer.load_rows(0, result.ntuples, tuple)

    @cached_property
    def _owns_its_session(self) -> bool:
        """Behind a pooler, such as PgBouncer, what it prepared could be gone by its next turn."""
        (result,) = self._send(b"SELECT pg_backend_pid()")
        return self._rows(result) == [(self.info.backend_pid,)]

    @cached_property
    def _transformer(self) -> abc.Transformer:
        cursor = self.cursor()
        # Django's is in Python, to set a time zone that the session already has.
        in_c = psycopg.adapters.get_loader(_TIMESTAMPTZ, Format.TEXT)
        cursor.adapters.register_loader(_TIMESTAMPTZ, cast("type[Loader]", in_c))
        return Transformer(cursor)
