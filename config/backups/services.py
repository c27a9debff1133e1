"""Taking a backup and restoring one. Each is done whole, or raises BackupError."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

import psycopg
from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import timezone

from config.backups.archive import BackupError, Manifest, pack, scratch_beside, unpack
from config.backups.database import Database, are_known
from config.backups.keys import key_file, keys_check, keys_restored, keys_write
from config.backups.postgresql import Postgresql
from config.backups.sqlite import Sqlite

_DATABASE_ERRORS = DatabaseError, psycopg.Error, sqlite3.Error


def backup_take(file: Path) -> None:
    with _explained():
        database = _database()
        _check_replaceable(file)
        if not database.applied_migrations():
            where = settings.DATA_DIR if settings.EMBEDDED else "the database"
            raise BackupError(f"There is no site in {where}.")
        _check_not_newer(database)
        _check_not_another_sites(file, database)
        with scratch_beside(file) as folder:
            manifest = _copy_out(database, folder)
            database.check_copy(folder, manifest.migrations)
            pack(folder, manifest, file)


def backup_restore(file: Path, confirm: Callable[[Manifest], bool]) -> Path | None:
    """Returns where what it replaced is kept, unless there was no site."""
    with _explained(), scratch_beside(file) as folder:
        database = _database()
        manifest = unpack(file, folder)
        _check_restorable(manifest, database)
        database.check_copy(folder, manifest.migrations)
        keys_check(folder, file)
        if not confirm(manifest):
            raise BackupError("The restore was cancelled.")
        with (
            database.held(),
            keys_restored(folder),
            _present_site_kept(database, file.parent) as kept,
        ):
            database.copy_in(folder, manifest.migrations)
        return kept


def _database() -> Database:
    return (
        Sqlite(Path(settings.DATABASES["default"]["NAME"])) if settings.EMBEDDED else Postgresql()
    )


def _copy_out(database: Database, folder: Path) -> Manifest:
    keys_write(folder)
    return Manifest(
        version=version("cluehouse"),
        taken_at=timezone.now(),
        set_up_at=database.set_up_at(),
        database=database.name,
        migrations=database.copy_out(folder),
    )


@contextmanager
def _present_site_kept(database: Database, beside: Path) -> Iterator[Path | None]:
    """It is not checked, since a site is often restored because something is wrong with it."""
    name = f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}"
    if isinstance(database, Sqlite) and database.is_damaged():
        with database.set_aside(settings.DATA_DIR / name, key_file()):
            yield settings.DATA_DIR / name
    elif not database.applied_migrations():
        yield None
    else:
        _check_not_newer(database)
        file = beside / f"{name}.backup"
        with scratch_beside(file) as folder:
            pack(folder, _copy_out(database, folder), file)
        try:
            yield file
        except (OSError, *_DATABASE_ERRORS):  # After an interruption it might yet be needed.
            file.unlink()
            raise


def _check_replaceable(file: Path) -> None:
    if file.exists() and not file.is_file():
        raise BackupError(f"{file} is not a file. Name the file to write, such as site.backup.")
    is_in_use = file.name.startswith(("cluehouse.sqlite3", key_file().name))
    if is_in_use and file.parent == settings.DATA_DIR.resolve():
        raise BackupError(f"{file} is one of the site's own files.")


def _check_not_another_sites(file: Path, database: Database) -> None:
    """A site that loses its data starts afresh, and its next backup would replace the good one."""
    try:
        with scratch_beside(file) as folder:
            older = unpack(file, folder)
    except (BackupError, FileNotFoundError):
        return
    if older.set_up_at != database.set_up_at():
        raise BackupError(
            f"{file} is a backup of another site, or of this one before it was set up afresh."
            " Restore it, move it away, or name another file."
        )


def _check_not_newer(database: Database) -> None:
    if not are_known(database.applied_migrations()):
        raise BackupError("A newer Cluehouse has migrated this database. Use that version.")


def _check_restorable(manifest: Manifest, database: Database) -> None:
    theirs, ours = _numbers(manifest.version), _numbers(version("cluehouse"))
    if not theirs or theirs > ours or not are_known(manifest.migrations):
        raise BackupError(
            f"The backup is from a newer or unknown Cluehouse ({manifest.version})."
            " Restore it with the version that took it."
        )
    if manifest.database != database.name:
        raise BackupError(
            f"The backup is of a site on {manifest.database}, and this one is on {database.name}."
        )


def _numbers(release: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d+", release)[:3]]


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BackupError(f"A file could not be read or written: {error}") from error
    except _DATABASE_ERRORS as error:
        raise BackupError(f"The database failed: {error}") from error
