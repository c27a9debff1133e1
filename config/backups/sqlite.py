"""An embedded site's database, which SQLite copies whole."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path

from config.backups.archive import BackupError
from config.backups.database import Migrations, tables_after
from config.backups.running import embedded_site_stopped

COPY = "cluehouse.sqlite3"


class Sqlite:
    name = "SQLite"

    def __init__(self, file: Path) -> None:
        self._file = file

    def applied_migrations(self) -> Migrations:
        return _migrations_in(self._file) if self._file.exists() else []

    def set_up_at(self) -> str:
        with _opened(self._file) as live:
            return str(live.execute("SELECT min(applied) FROM django_migrations").fetchone()[0])

    def copy_out(self, folder: Path) -> Migrations:
        with _opened(self._file) as live:
            live.execute("VACUUM INTO ?", [str(folder / COPY)])
        return _migrations_in(folder / COPY)

    def check_copy(self, folder: Path, migrations: Migrations) -> None:
        if fault := _fault_in(folder / COPY):
            raise BackupError(f"The database is damaged: {fault}")
        with _opened(folder / COPY) as copy:
            if missing := tables_after(migrations) - _tables_in(copy):
                raise BackupError(f"The database has no table {min(missing)}.")

    def held(self) -> AbstractContextManager[None]:
        return embedded_site_stopped()

    def copy_in(self, folder: Path, migrations: Migrations) -> None:
        with _opened(folder / COPY) as copy, _opened(self._file) as live:
            if "sqlite_sequence" in _tables_in(live):
                last_ids = live.execute("SELECT seq, name FROM sqlite_sequence").fetchall()
                copy.executemany(
                    "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", last_ids
                )
            copy.backup(live)  # One transaction.

    def is_damaged(self) -> bool:
        return self._file.exists() and _fault_in(self._file) is not None

    @contextmanager
    def set_aside(self, folder: Path, key_file: Path) -> Iterator[None]:
        """Keep files that can't be backed up as they are. They go back if the block fails."""
        files = list(self._file.parent.glob(f"{self._file.name}*"))
        folder.mkdir(mode=0o700)
        if key_file.exists():
            shutil.copy(key_file, folder)
        for file in files:
            file.replace(folder / file.name)
        try:
            yield
        except BaseException:
            for file in files:
                (folder / file.name).replace(file)
            shutil.rmtree(folder)
            raise


def _opened(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(file, timeout=20, isolation_level=None))


def _tables_in(database: sqlite3.Connection) -> set[str]:
    return {name for (name,) in database.execute("SELECT name FROM sqlite_master")}


def _migrations_in(file: Path) -> Migrations:
    with _opened(file) as database:
        if "django_migrations" not in _tables_in(database):
            return []
        return database.execute("SELECT app, name FROM django_migrations").fetchall()


def _fault_in(file: Path) -> str | None:
    try:
        with _opened(file) as database:
            (verdict,) = database.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.OperationalError:  # It is locked, say, and may well be sound.
        raise
    except sqlite3.DatabaseError as error:
        return str(error)
    return None if verdict == "ok" else verdict
