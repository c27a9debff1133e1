"""PgBouncer in transaction mode, in front of a stack's PostgreSQL."""

from contextlib import contextmanager

import pytest

from tests.stack.harness import program
from tests.stack.processes import HOST, Process, free_port, saying

SETTINGS = """
[databases]
pooled = host={host} port={database_port} user={user} dbname={database}
[pgbouncer]
listen_addr = {host}
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_reset_query_always = 1
ignore_startup_parameters = options
"""


@contextmanager
def pooled(stack, database="cluehouse", user="cluehouse"):
    """A URL that differs in port and name, and whose session is wiped after each transaction."""
    if not program("pgbouncer"):
        pytest.skip("This needs PgBouncer installed.")
    port, ini = free_port(), stack.folder / "pgbouncer.ini"
    where = {"host": HOST, "port": port, "database_port": stack.database_port}
    ini.write_text(SETTINGS.format(**where, database=database, user=user))
    ini.chmod(0o644)
    command, log = [program("pgbouncer"), ini], stack.folder / "pgbouncer.log"
    pooler = Process(command, log, saying("process up"), user=stack.database_user)
    pooler.start()
    try:
        yield f"postgres://{user}@{HOST}:{port}/pooled"
    finally:
        pooler.kill()
