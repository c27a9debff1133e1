"""Sending ready-made SQL to the database, in as few round trips as can be."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections

Statement = tuple[str, list[Any]]
Rows = list[tuple[Any, ...]]


class Held(list[Statement]):
    """Writes that wait to share a trip."""

    @contextmanager
    def back(self, *, ends_transaction: bool = False) -> Iterator[None]:
        """Until the block ends without an error, or until any other query could see them."""
        with connections[DEFAULT_DB_ALIAS].execute_wrapper(self):
            yield
        if self:
            statements_run(self.take(), commit=ends_transaction)

    def take(self) -> list[Statement]:
        taken, self[:] = self[:], []
        return taken

    def __call__(self, execute: Callable[..., Any], *query: Any) -> Any:
        if self:
            statements_run([])
        return execute(*query)


def statements_run(statements: Sequence[Statement], *, commit: bool = False) -> list[Rows]:
    """The rows of each that has a result. Any writes that are held back go first, in the same trip.

    `commit` says that the atomic block is about to end, so that its COMMIT may go too.
    """
    connection: Any = connections[DEFAULT_DB_ALIAS]
    holders = [each for each in connection.execute_wrappers if isinstance(each, Held)]
    statements = [*(each for held in holders for each in held.take()), *statements]
    connection.ensure_connection()
    # See config.postgresql.connection.
    if statements and hasattr(connection.connection, "run_together"):
        return _in_one_trip(connection, statements, commit=commit)
    return list(_one_by_one(connection, statements))


def _in_one_trip(connection: Any, statements: list[Statement], *, commit: bool) -> list[Rows]:
    connection.validate_no_broken_transaction()
    is_outermost = len(connection.atomic_blocks) == 1 and connection.commit_on_exit
    run: Callable[..., list[Rows]] = connection.connection.run_together
    with connection.wrap_database_errors:
        return run(statements, commit=commit and is_outermost)


def _one_by_one(connection: Any, statements: list[Statement]) -> Iterator[Rows]:
    """SQLite takes one at a time, and is no trip away."""
    with connection.cursor() as cursor:
        for sql, values in statements:
            cursor.execute(sql, values)
            if cursor.description:
                yield cursor.fetchall()
