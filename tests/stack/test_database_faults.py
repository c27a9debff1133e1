"""A database that answers but can't be written to, and a process that freezes behind a pooler."""

import psycopg
import pytest

from tests.stack.harness import command_of
from tests.stack.pooler import pooled
from tests.support.waiting import wait_until

READ_ONLY = [
    "ALTER SYSTEM SET default_transaction_read_only = on",
    "ALTER SYSTEM RESET default_transaction_read_only",
]
# What PostgreSQL says when it can't make a file, without a disk to fill.
DISK_FULL = [
    "CREATE FUNCTION no_space() RETURNS event_trigger LANGUAGE plpgsql"
    " AS 'BEGIN RAISE disk_full; END';"
    "CREATE EVENT TRIGGER no_space ON ddl_command_start WHEN TAG IN ('CREATE TABLE AS')"
    " EXECUTE FUNCTION no_space()",
    "DROP FUNCTION no_space CASCADE",
]


@pytest.mark.parametrize(("cause", "cure"), [READ_ONLY, DISK_FULL], ids=["read-only", "full"])
def test_a_site_that_can_store_nothing_is_down(stack, site, cause, cure):
    monitor = site.visitor()

    def health():
        response = monitor.get("/healthz")
        return response.status_code, response.json()["database"]

    with psycopg.connect(stack.database_url, autocommit=True) as database:
        database.execute(cause)
        database.execute("SELECT pg_reload_conf()")
        try:
            wait_until(lambda: health() == (503, "unwritable"))
        finally:
            database.execute(cure)
            database.execute("SELECT pg_reload_conf()")
    wait_until(lambda: health() == (200, "ok"))


def test_behind_a_pooler_an_idle_transaction_still_times_out(stack):
    """As a user with no special rights, and on connections that the pooler already had."""
    stack.query("CREATE ROLE plain LOGIN")
    stack.create_database("plain")
    stack.query("ALTER DATABASE plain OWNER TO plain")
    with pooled(stack, "plain", "plain") as url:

        def timeouts():
            with psycopg.connect(url) as one, psycopg.connect(url) as two:
                show = "SHOW idle_in_transaction_session_timeout"
                return [each.execute(show).fetchone()[0] for each in (one, two)]

        assert timeouts() == ["0", "0"]

        stack.run(command_of("migrate"), env={**stack.environment, "DATABASE_URL": url})

        assert timeouts() == ["30s", "30s"]
