"""A process that freezes must not keep a room's lock, so PostgreSQL ends idle transactions."""

from contextlib import suppress

from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper
from psycopg.sql import SQL, Identifier

_STORE = SQL(
    "ALTER ROLE SESSION_USER IN DATABASE {} SET idle_in_transaction_session_timeout = '30s'"
)
_IS_SET = """
    SELECT EXISTS (
        SELECT FROM pg_db_role_setting, unnest(setconfig) AS setting
        WHERE setrole = (SELECT oid FROM pg_roles WHERE rolname = session_user)
        AND setdatabase = (SELECT oid FROM pg_database WHERE datname = current_database())
        AND starts_with(setting, 'idle_in_transaction_session_timeout=')
    ), current_database(), pg_backend_pid()
"""
# One statement, which ends its own session last, since a pooler may give the next to another.
# A session that the pooler is wiping is idle too.
_END_POOLED_SESSIONS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user
    AND (state = 'idle' OR query = 'DISCARD ALL' OR pid = pg_backend_pid())
    ORDER BY pid = pg_backend_pid()
"""


def idle_timeout_store(connection: BaseDatabaseWrapper) -> None:
    """Make it the user's default in this database, since a pooler drops what a client asks for."""
    with connection.cursor() as cursor:
        cursor.execute(_IS_SET)
        is_set, database, server_pid = cursor.fetchone()
        if is_set:
            return
        cursor.execute(_STORE.format(Identifier(database)).as_string())
        if server_pid != connection.connection.info.backend_pid:
            # A pooler would keep its sessions from before, this one too, for an hour or more.
            with suppress(OperationalError):
                cursor.execute(_END_POOLED_SESSIONS)
            connection.close()
