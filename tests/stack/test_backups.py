"""Backing up and restoring real sites. tests/config/test_backups.py has the bad files."""

import re
import shutil
import subprocess
import tarfile
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import psycopg
import pytest

from config.backups.archive import pack, unpack
from tests.stack.harness import Embedded, program
from tests.stack.pooler import pooled
from tests.stack.rooms import reconnect
from tests.support.classic import ClassicMatch
from tests.support.site import Site


@pytest.fixture(params=["embedded", "production"])
def installation(request):
    if request.param == "production":
        yield request.getfixturevalue("stack")
    else:
        with Embedded() as embedded:
            yield embedded


def stop(installation):
    for process in getattr(installation, "site_processes", installation.daphnes):
        process.stop()


def refusal(installation, *arguments, **environment):
    done = subprocess.run(
        [program("cluehouse"), *arguments],
        env={**installation.environment, **environment},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    return done.stderr


def rooms(installation):
    return dict(installation.query("SELECT code, id FROM rooms_room"))


def tables_in(file):
    with tarfile.open(file) as archive:
        tables = [name for name in archive.getnames() if name.endswith(".csv")]
        return {name: sorted(archive.extractfile(name)) for name in tables}


def test_a_game_in_progress_comes_back_and_the_restore_can_be_undone(installation, tmp_path):
    file = tmp_path / "site.backup"
    with Site(installation.url) as site:
        match = ClassicMatch(site.room(series_target=2))
        match.win("crimson")
        match = ClassicMatch(match.sockets)
        match.give_clue()
        views = [socket.sync().view for socket in match.sockets]
        installation.manage("backup", file)
        match.guesser.guess(match.cards("black")[0])
        later = site.visitor().create_room()
        before = rooms(installation)

        assert "The site is running" in refusal(installation, "restore", file, "--no-input")
        stop(installation)
        said = installation.manage("restore", file, "--no-input")
        installation.start()

        sockets = reconnect(installation, match.sockets)
        assert [socket.view for socket in sockets] == views
        assert sockets[0].room["series"]["wins"] == {"crimson": 1, "indigo": 0}
        ClassicMatch(sockets, deal=False).guesser.guess(0)
        newest = site.visitor().create_room()
        assert later not in rooms(installation)
        assert rooms(installation)[newest] > before[later]

    stop(installation)
    installation.manage("restore", re.search(r"cluehouse restore (\S+)", said)[1], "--no-input")
    assert rooms(installation) == before


def test_an_embedded_site_moves_to_a_new_machine_with_its_guests(tmp_path):
    with Embedded() as embedded, Site(embedded.url) as site:
        [host] = site.room(1)
        embedded.manage("backup", tmp_path / "site.backup")
        stop(embedded)
        shutil.rmtree(embedded.folder / "data")

        embedded.manage("restore", tmp_path / "site.backup", "--no-input")
        embedded.start()

        assert host.visitor.connect(host.code).number == host.number


def test_a_backup_is_of_one_moment_while_tables_change_together(stack, site, tmp_path):
    site.visitor().create_room()
    file, turns = tmp_path / "site.backup", count()
    renaming = """
        WITH room AS (
            UPDATE rooms_room SET name = %(name)s
            WHERE id = (SELECT max(id) FROM rooms_room) RETURNING id
        )
        UPDATE rooms_member SET name = %(name)s WHERE room_id = (SELECT id FROM room)
    """
    with ThreadPoolExecutor() as threads, psycopg.connect(stack.database_url) as database:
        database.execute("SET synchronous_commit = off")
        backup = threads.submit(stack.manage, "backup", file)
        while not backup.done():
            database.execute(renaming, {"name": f"Turn{next(turns)}"})
            database.commit()
        backup.result()

    tables = tables_in(file)
    room, member = (
        re.findall(rb"Turn\d+", b"".join(tables[f"rooms_{each}.csv"]))
        for each in ("room", "member")
    )
    assert room == member != []


def test_a_plain_user_behind_a_pooler_restores_every_row_as_it_was(stack, site, tmp_path):
    [host] = site.room(1)
    host.do("name_room", name='\\. "Zoë", 🦉')
    stack.query("CREATE TABLE rooms_room_kept_by_the_operator AS SELECT * FROM rooms_room")
    stack.manage("backup", tmp_path / "one")
    stack.query("DROP TABLE rooms_room_kept_by_the_operator")
    stack.query("CREATE ROLE mover LOGIN")
    stack.create_database("moved")
    stack.query("ALTER DATABASE moved OWNER TO mover")

    with pooled(stack, "moved", "mover") as url:
        for arguments in (
            ["restore", tmp_path / "one", "--no-input"],
            ["backup", tmp_path / "two"],
        ):
            stack.run(
                [program("cluehouse"), *arguments], env={**stack.environment, "DATABASE_URL": url}
            )

    assert len(tables_in(tmp_path / "one")) > 20
    assert tables_in(tmp_path / "two") == tables_in(tmp_path / "one")


def test_a_restore_that_cannot_be_done_whole_changes_nothing(stack, site, tmp_path):
    file, folder = tmp_path / "site.backup", tmp_path / "parts"
    site.room(1)
    stack.manage("backup", file)
    site.room(1)
    before = rooms(stack)
    stack.daphnes[0].stop()
    stack.daphnes[1].stop()
    assert "The site is running" in refusal(stack, "restore", file, "--no-input")  # Its worker is.
    stop(stack)
    assert "other secret keys" in refusal(stack, "restore", file, SECRET_KEY="0123456789" * 6)

    folder.mkdir()
    manifest = unpack(file, folder)
    (folder / "accounts_player.csv").write_text("id\n")
    pack(folder, manifest, file)
    assert "violates foreign key" in refusal(stack, "restore", file, "--no-input")

    assert rooms(stack) == before
    assert sorted(tmp_path.iterdir()) == [folder, file]


def test_a_backup_that_fails_leaves_the_last_one(stack, tmp_path):
    file = tmp_path / "site.backup"
    stack.manage("backup", file)
    good = file.read_bytes()

    assert "no site" in refusal(stack, "backup", file, DATABASE_URL=stack.create_database("empty"))
    stack.postgres.stop()
    assert "The database failed" in refusal(stack, "backup", file)

    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file], good)


def test_a_backup_from_before_an_upgrade_restores_after_it(stack, tmp_path):
    older = {**stack.environment, "DATABASE_URL": stack.create_database("older")}

    def manage(*arguments):
        return stack.run([program("cluehouse"), *arguments], env=older)

    manage("migrate", "rooms", "0001")
    applied = manage("showmigrations")
    manage("backup", tmp_path / "site.backup")
    manage("migrate")

    manage("restore", tmp_path / "site.backup", "--no-input")

    assert manage("showmigrations") == applied
    manage("migrate")
