from typing import Any

from django.core.management.commands import migrate
from django.db import connections


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        super().handle(*args, **options)
        connection = connections[options["database"]]
        only_looks = options["plan"] or options["check_unapplied"]
        if connection.vendor == "postgresql" and not only_looks:
            # Here, because psycopg is slow to import, and an embedded server has no use for it.
            from config.postgresql.timeouts import idle_timeout_store

            idle_timeout_store(connection)
