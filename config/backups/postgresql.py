"""A production site's database, as a CSV file for each table.

Migrations make the tables again. So the image needs no pg_dump, which would have to match the
server's version, and a restore needs no more rights than `migrate` does.
"""

import csv
import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from psycopg.sql import SQL, Composable, Identifier

from config.backups.archive import BackupError
from config.backups.database import Migrations, tables_after
from config.backups.running import check_production_site_stopped

LAST_IDS = "last-ids.json"
# Packing a large backup leaves the transaction idle for longer than the site allows itself.
_PATIENCE = (
    "SET LOCAL idle_in_transaction_session_timeout = 0;"
    "SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = '20s'"
)


class Postgresql:
    name = "PostgreSQL"

    def applied_migrations(self) -> Migrations:
        return list(MigrationRecorder(connection).applied_migrations())

    def set_up_at(self) -> str:
        return str(MigrationRecorder(connection).migration_qs.earliest("applied").applied)

    def copy_out(self, folder: Path) -> Migrations:
        is_held, tables = connection.in_atomic_block, self._tables()
        with transaction.atomic():
            if not is_held:
                _run("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
                _run(_PATIENCE)
                # Before the snapshot, in which a table that a migration rewrote would be empty.
                _run_on(tables, "LOCK {} IN ACCESS SHARE MODE")
            for table in tables:
                _write_table(table, folder / f"{table}.csv")
            (folder / LAST_IDS).write_text(json.dumps(_last_ids(tables)))
            return self.applied_migrations()

    def check_copy(self, folder: Path, migrations: Migrations) -> None:
        if missing := tables_after(migrations) - {each.stem for each in folder.glob("*.csv")}:
            raise BackupError(f"The database has no table {min(missing)}.")

    @contextmanager
    def held(self) -> Iterator[None]:
        with transaction.atomic():
            check_production_site_stopped()
            _run(_PATIENCE)
            _run_on(self._tables(), "LOCK {}")
            yield

    def copy_in(self, folder: Path, migrations: Migrations) -> None:
        present, tables = self._tables(), tables_after(migrations)
        last_ids = [
            *_last_ids(present).items(),
            *json.loads((folder / LAST_IDS).read_text()).items(),
        ]
        _run_on(present, "DROP TABLE {}")
        _migrate(migrations)
        _run_on(tables, "TRUNCATE {}")  # A migration may have made rows.
        for table in tables:
            _read_table(table, folder / f"{table}.csv")
        connection.check_constraints()
        sequences = _sequences(tables)
        with connection.cursor() as cursor:
            for table, last_id in sorted(last_ids):  # So each table's higher one stays.
                if table in sequences:
                    cursor.execute("SELECT setval(%s, %s)", [sequences[table], last_id])
        _run_on(tables, "ANALYZE {}")

    def _tables(self) -> set[str]:
        return tables_after(self.applied_migrations()) & set(connection.introspection.table_names())


def _migrate(migrations: Migrations) -> None:
    # A table can't be altered while checks on its new rows are waiting for the commit.
    executor = MigrationExecutor(connection, lambda *_: connection.check_constraints())
    steps = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [step for step in steps if (step[0].app_label, step[0].name) in migrations]
    executor.migrate(migrations, plan)


def _write_table(table: str, file: Path) -> None:
    statement = SQL("COPY {} TO STDOUT (FORMAT csv, HEADER)").format(Identifier(table))
    with connection.cursor() as cursor, cursor.copy(statement) as rows, file.open("wb") as out:
        out.writelines(rows)


def _read_table(table: str, file: Path) -> None:
    with connection.cursor() as cursor, file.open("rb") as rows:
        [columns] = csv.reader([rows.readline().decode()])
        statement = SQL("COPY {} ({}) FROM STDIN (FORMAT csv)")
        with cursor.copy(statement.format(Identifier(table), _listed(columns))) as copy:
            while block := rows.read(2**16):
                copy.write(block)


def _sequences(tables: Iterable[str]) -> dict[str, str]:
    with connection.cursor() as cursor:
        return {
            table: sequence["name"]
            for table in tables
            for sequence in connection.introspection.get_sequences(cursor, table)
        }


def _last_ids(tables: Iterable[str]) -> dict[str, int]:
    last_ids = {}
    with connection.cursor() as cursor:
        for table, sequence in _sequences(tables).items():
            cursor.execute(
                SQL("SELECT last_value FROM {}").format(Identifier(sequence)).as_string()
            )
            [last_ids[table]] = cursor.fetchone()
    return last_ids


def _listed(names: Iterable[str]) -> Composable:
    return SQL(", ").join(map(Identifier, names))


def _run_on(tables: set[str], statement: str) -> None:
    if tables:
        _run(statement.format(_listed(sorted(tables)).as_string()))


def _run(statement: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(statement)
