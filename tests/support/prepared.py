"""Things that are slow to make, kept between runs under a digest of the files that decide them."""

import hashlib
import shutil
import sysconfig
import time
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]
KEPT = ROOT / ".pytest_cache" / "prepared"
UNUSED_SECONDS = 24 * 60 * 60

SETTINGS = ["config/settings/*.py", "tests/settings.py"]
MIGRATIONS = [*SETTINGS, "*/migrations/*.py", "daily/*/migrations/*.py"]
STATIC_FILES = [
    *SETTINGS,
    "*/static/**/*",
    "tests/*/static/**/*",
    "config/assets/*.py",
    "rooms/images/typeface.py",
    "daily/marks.py",
    "games/words/packs.py",
    "games/words/data/picture*",
]


def prepared(name, inputs, make):
    """Where the file or folder that `make()` returns is kept. Nothing may write to it."""
    kept = KEPT / f"{name}-{_digest(inputs)}" / name
    KEPT.mkdir(parents=True, exist_ok=True)
    with FileLock(KEPT / f"{name}.lock"):
        if not kept.exists():
            _forget_unused(name)
            shutil.rmtree(kept.parent, ignore_errors=True)
            kept.parent.mkdir()
            # It may cross to another disk, and an interrupted run must not leave half of it.
            Path(shutil.move(make(), kept.with_name("draft"))).rename(kept)
        kept.parent.touch()
    return kept


def _digest(patterns):
    files = sorted(file for pattern in patterns for file in ROOT.glob(pattern))
    installed = Path(sysconfig.get_path("purelib"))  # It changes with any package in it.
    stamps = [(str(each), each.stat().st_mtime_ns) for each in [*files, installed]]
    return hashlib.sha256(repr(stamps).encode()).hexdigest()[:12]


def _forget_unused(name):
    for folder in KEPT.glob(f"{name}-*"):
        if folder.stat().st_mtime < time.time() - UNUSED_SECONDS:
            shutil.rmtree(folder)
