"""What `backup` and `restore` refuse, on an embedded site's files."""

import io
import sqlite3
import stat
import subprocess
from contextlib import closing
from pathlib import Path

import msgspec
import pytest
from django.core.management import CommandError, call_command

from config.backups import archive, services, sqlite
from config.backups.running import serving


class SmallSite:
    """One table of notes, since nothing here depends on what the tables are."""

    def __init__(self, folder):
        self.folder, self.file = folder, folder / "cluehouse.sqlite3"
        first_migration = "'rooms' app, '0001_initial' name, '2026-01-01 12:00' applied"
        self.run(f"CREATE TABLE django_migrations AS SELECT {first_migration}")
        self.run("CREATE TABLE notes AS SELECT 'old' note")
        (folder / "secret-key").write_text("key of the site")

    def run(self, sql):
        with closing(sqlite3.connect(self.file, isolation_level=None)) as database:
            return database.execute(sql).fetchall()

    @property
    def note(self):
        return self.run("SELECT note FROM notes")[0][0]


@pytest.fixture
def small_site(settings, tmp_path, monkeypatch):
    settings.DATA_DIR, settings.SECRET_KEY = tmp_path / "data", "key of the site"
    settings.DATA_DIR.mkdir()
    site = SmallSite(settings.DATA_DIR)
    monkeypatch.delenv("SECRET_KEY", raising=False)
    monkeypatch.setattr(services, "_database", lambda: sqlite.Sqlite(site.file))
    monkeypatch.setattr(sqlite, "tables_after", lambda migrations: {"notes"})
    return site


@pytest.fixture
def file(small_site, tmp_path):
    """A backup, which the site has moved on from."""
    file = tmp_path / "site.backup"
    manage("backup", file)
    small_site.run("UPDATE notes SET note = 'new'")
    return file


def manage(*arguments):
    call_command(*map(str, arguments), stdout=io.StringIO())


def refuses_to_restore(site, file, reason, *, ask=False):
    before = set(file.parent.iterdir())
    with pytest.raises(CommandError, match=reason):
        manage("restore", file, *([] if ask else ["--no-input"]))
    assert (site.note, set(file.parent.iterdir())) == ("new", before)


def refuses_to_back_up(file, reason):
    good, before = file.read_bytes(), set(file.parent.iterdir())
    with pytest.raises(CommandError, match=reason):
        manage("backup", file)
    assert (file.read_bytes(), set(file.parent.iterdir())) == (good, before)


def test_a_backup_is_private_even_in_place_of_a_public_file(file):
    file.chmod(0o644)

    manage("backup", file)

    assert stat.S_IMODE(file.stat().st_mode) == 0o600


@pytest.mark.parametrize("length", [0, 10, 300, -9, -1])
def test_a_cut_file_is_refused(small_site, file, length):
    file.write_bytes(file.read_bytes()[:length])

    refuses_to_restore(small_site, file, "damaged")


@pytest.mark.parametrize("place", [0, 100, 300, -5, -1])
def test_a_file_with_one_wrong_byte_is_refused(small_site, file, place):
    content = bytearray(file.read_bytes())
    content[place] ^= 0xFF
    file.write_bytes(content)

    refuses_to_restore(small_site, file, "damaged")


def test_a_missing_file_is_named(small_site, file):
    refuses_to_restore(small_site, file.with_name("other"), "No such file.*other")


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"version": "10.0.0"}, "newer or unknown"),
        ({"version": "next"}, "newer or unknown"),
        ({"migrations": [("rooms", "0999_later")]}, "newer or unknown"),
        ({"database": "PostgreSQL"}, "on PostgreSQL, and this one is on SQLite"),
    ],
)
def test_another_kind_of_backup_is_refused(small_site, file, change, reason):
    with archive.scratch_beside(file) as folder:
        manifest = archive.unpack(file, folder)
        archive.pack(folder, msgspec.structs.replace(manifest, **change), file)

    refuses_to_restore(small_site, file, reason)


def test_a_format_that_this_version_does_not_know_is_refused(small_site, file, monkeypatch):
    monkeypatch.setattr(archive, "FORMAT", 0)

    refuses_to_restore(small_site, file, "another version")


@pytest.mark.parametrize(("typed", "reason"), [("no\n", "cancelled"), ("", "--no-input")])
def test_it_asks_first(small_site, file, monkeypatch, typed, reason):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    refuses_to_restore(small_site, file, reason, ask=True)

    monkeypatch.setattr("sys.stdin", io.StringIO("yes\n"))
    manage("restore", file)
    assert small_site.note == "old"


def test_a_running_site_is_not_restored(small_site, file):
    with serving():
        refuses_to_restore(small_site, file, "running")


def test_a_key_from_the_environment_must_lead_to_the_backups(
    small_site, file, settings, monkeypatch
):
    monkeypatch.setenv("SECRET_KEY", "another key")
    settings.SECRET_KEY = "another key"
    refuses_to_restore(small_site, file, "other secret keys")

    settings.SECRET_KEY_FALLBACKS = ["key of the site"]
    manage("restore", file, "--no-input")
    assert small_site.note == "old"


def test_a_damaged_database_is_not_backed_up_but_is_kept_by_a_restore(small_site, file):
    small_site.file.write_bytes(b"ruined" * 1000)
    refuses_to_back_up(file, "not a database")

    manage("restore", file, "--no-input")

    [kept] = small_site.folder.glob("before-restore-*/cluehouse.sqlite3")
    assert (small_site.note, kept.read_bytes()) == ("old", b"ruined" * 1000)


def test_a_database_that_has_lost_a_table_does_not_replace_a_good_backup(small_site, file):
    small_site.run("DROP TABLE notes")

    refuses_to_back_up(file, "no table notes")


def test_a_folder_with_no_site_does_not_replace_a_good_backup(small_site, file):
    small_site.file.unlink()

    refuses_to_back_up(file, "no site")


def test_a_site_that_was_set_up_afresh_does_not_replace_the_lost_sites_backup(small_site, file):
    small_site.run("UPDATE django_migrations SET applied = '2026-06-01 12:00'")
    refuses_to_back_up(file, "another site")

    manage("restore", file, "--no-input")
    manage("backup", file)


def test_a_damaged_backup_is_replaced(small_site, file):
    file.write_bytes(file.read_bytes()[:-9])

    manage("backup", file)

    manage("restore", file, "--no-input")
    assert small_site.note == "new"


def test_a_file_that_does_not_read_back_does_not_replace_a_good_backup(file, monkeypatch):
    monkeypatch.setattr(archive, "sync", lambda path: path.write_bytes(path.read_bytes()[:-1]))

    refuses_to_back_up(file, "damaged")


@pytest.mark.parametrize("name", ["cluehouse.sqlite3", "secret-key"])
def test_a_backup_does_not_overwrite_the_site(small_site, name):
    refuses_to_back_up(small_site.folder / name, "the site's own files")


@pytest.mark.parametrize(
    "name", ["site.backup", "monday", "cluehouse.dump", "backups/monday", "docs/site.backup"]
)
def test_git_ignores_a_backup(tmp_path, name):
    rules = Path(__file__).parents[2] / ".gitignore"
    subprocess.run(["git", "init", "--quiet", tmp_path], check=True)
    asking = ["git", "-c", f"core.excludesFile={rules}", "check-ignore", name, "manage.py"]

    assert subprocess.run(asking, cwd=tmp_path, capture_output=True).stdout.split() == [
        name.encode()
    ]
