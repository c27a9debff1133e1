"""Record a release: `python -m tests.released COMMIT NAME` writes tests/released/data/NAME."""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from datetime import UTC, datetime
from pathlib import Path

import django

from tests.released.installations import DATA, FileClock, environment, tables
from tests.stack.harness import ROOT, Embedded
from tests.support.push_service import PushService
from tests.support.site import Site

FIRST_EVENING = datetime(2027, 1, 4, 19, tzinfo=UTC)


def check_out(commit, folder):
    """The commit's own code, beside today's tests."""
    archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    shutil.rmtree(folder / "tests")
    (folder / "tests").symlink_to(ROOT / "tests")


def record(commit, release, scratch):
    from tests.released.looking import look, write_sights
    from tests.released.scenes import SCENES
    from tests.released.scenes.stage import Stage

    code, folder = scratch / "code", DATA / release
    check_out(commit, code)
    clock = FileClock(scratch / "clock", FIRST_EVENING)
    with (
        PushService() as push,
        Embedded(**environment(clock, push, code)) as server,
        Site(server.url) as site,
    ):
        stage = Stage(server, site, clock, push)
        where = stage.run("import rooms; print(rooms.__file__)")
        assert where.startswith(str(code)), f"The server is running {where}"
        for scene in SCENES:
            scene(stage)
        sights = look(stage.people, stage.rooms)
        server.daphnes[0].stop()
        folder.mkdir(parents=True)
        tables(server, "dump", release)
    write_sights(sights, folder / "sights.jsonl")
    scene = {
        "commit": commit,
        "now": clock.now().isoformat(),
        "cookies": {name: dict(each.http.cookies) for name, each in stage.people.items()},
        "rooms": stage.rooms,
        "pending": stage.pending,
    }
    (folder / "scene.json").write_text(json.dumps(scene, indent=2, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.released", description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("name", help="the release's version")
    arguments = parser.parse_args()
    if (DATA / arguments.name).exists():
        parser.error(f"{arguments.name} is recorded already, and a release's data never changes.")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with tempfile.TemporaryDirectory() as scratch:
        record(arguments.commit, arguments.name, Path(scratch))
