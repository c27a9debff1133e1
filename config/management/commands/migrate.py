from typing import Any

from django.core.management.commands import migrate
from django.db import connections

from config.postgresql.timeouts import idle_timeout_store


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        super().handle(*args, **options)
        connection = connections[options["database"]]
        only_looks = options["plan"] or options["check_unapplied"]
        if connection.vendor == "postgresql" and not only_looks:
            idle_timeout_store(connection)
