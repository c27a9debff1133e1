from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from django.core.management.commands import migrate
from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        connection = connections[options["database"]]
        with _last_ids_kept(connection) if connection.vendor == "sqlite" else nullcontext():
            super().handle(*args, **options)
        only_looks = options["plan"] or options["check_unapplied"]
        if connection.vendor == "postgresql" and not only_looks:
            # Here, because psycopg is slow to import, and an embedded server has no use for it.
            from config.postgresql.timeouts import idle_timeout_store

            idle_timeout_store(connection)


@contextmanager
def _last_ids_kept(connection: BaseDatabaseWrapper) -> Iterator[None]:
    """Django alters a SQLite table by making it again, and it then counts on from its last row.

    A deleted guest's id would be given out again, and their cookie would open whoever got it.
    """
    last_ids = _last_ids(connection)
    try:
        yield
    finally:
        for table, last_id in _last_ids(connection).items():
            if last_id < last_ids.get(table, 0):
                with connection.cursor() as cursor:
                    cursor.execute(
                        "UPDATE sqlite_sequence SET seq = %s WHERE name = %s",
                        [last_ids[table], table],
                    )


def _last_ids(connection: BaseDatabaseWrapper) -> dict[str, int]:
    if not connection.introspection.table_names():  # Then it has no sqlite_sequence either.
        return {}
    with connection.cursor() as cursor:
        cursor.execute("SELECT name, seq FROM sqlite_sequence")
        return dict(cursor.fetchall())
