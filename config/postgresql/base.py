"""Django's PostgreSQL backend, with a pool that is quick to get over a restart of the server."""

from typing import Any

from django.db.backends.postgresql import base
from psycopg import OperationalError


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        # CONN_HEALTH_CHECKS finds dead connections one at a time, and sleeps 1, 2, 4... seconds
        # between them. When one is dead, so are the rest.
        pool = self.pool  # type: ignore[attr-defined]
        connection = super().get_new_connection(conn_params)
        if pool is None:
            return connection
        try:
            pool.check_connection(connection)
        except OperationalError:
            pool.drain()
            pool.putconn(connection)
            return super().get_new_connection(conn_params)
        return connection
