"""The site as real processes, at a time of the test's choosing, on a release's data."""

import json
import sys
from datetime import datetime
from pathlib import Path

from packaging.version import Version

from tests.stack.harness import ROOT, Embedded, Stack
from tests.support.clock import Clock

DATA = Path(__file__).parent / "data"
# The newest first. pytest shares a server among the tests that have it at one place in their lists.
RELEASES = sorted((folder.name for folder in DATA.glob("*/")), key=Version, reverse=True)
# It signs the recorded sessions, so it can never change.
SECRET_KEY = "the key of the installation that each release's data was recorded on"


class FileClock(Clock):
    """The clock that tests.released.settings reads."""

    def __init__(self, file, moment):
        self.file = file
        self.set(moment)

    def set(self, moment):
        super().set(moment)
        draft = self.file.with_suffix(".draft")
        draft.write_text(moment.isoformat())
        draft.replace(self.file)

    def advance(self, **duration):
        super().advance(**duration)
        self.set(self.now())


def environment(clock, push, code=ROOT):
    return {
        "PYTHONPATH": str(code),
        "DJANGO_SETTINGS_MODULE": "tests.released.settings",
        "CLOCK_FILE": str(clock.file),
        "SECRET_KEY": SECRET_KEY,
        "PUSH_SERVICES": push.origin,
    }


def tables(installation, verb, release):
    installation.run([sys.executable, "-m", "tests.released.tables", verb, DATA / release])


def scene_of(release):
    """When the release was stopped, and whose browsers were in which rooms."""
    scene = json.loads((DATA / release / "scene.json").read_text())
    return {"pending": {}} | scene | {"now": datetime.fromisoformat(scene["now"])}


class Upgraded:
    """It finds a release's data where a new installation finds none, and migrates as usual."""

    def __init__(self, release, clock, push, **how):
        super().__init__(**how, **environment(clock, push))
        self.release = release

    def restore(self):
        tables(self, "load", self.release)


class UpgradedEmbedded(Upgraded, Embedded):
    pass


class UpgradedStack(Upgraded, Stack):
    def __init__(self, release, clock, push):
        super().__init__(release, clock, push, daphnes=1)
