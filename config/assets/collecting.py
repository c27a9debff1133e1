"""Collecting static files as the server starts, unless that would change nothing."""

import hashlib
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import call_command

from config.assets.scripts import entry_points

TOOLS = ("django", "rcssmin", "rjsmin", "servestatic")


def static_files_ensure() -> None:
    stamp = settings.STATIC_ROOT / "collected-from"
    sources = _digest_of_sources()
    if not (stamp.exists() and stamp.read_text() == sources + _digest_of_indexes()):
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(sources + _digest_of_indexes())


def _digest_of_sources() -> str:
    files = [found for finder in finders.get_finders() for found in finder.list([])]
    names = [name for name, _ in files]
    digest = hashlib.sha256(repr([names, entry_points(names), *map(version, TOOLS)]).encode())
    for name, storage in files:
        with storage.open(name) as file:
            digest.update(file.read())
    for module in sorted(Path(__file__).parent.glob("*.py")):
        digest.update(module.read_bytes())
    return digest.hexdigest()


def _digest_of_indexes() -> str:
    """Another release may have collected its own files into this folder since."""
    indexes = sorted(settings.STATIC_ROOT.glob("*.json"))
    return hashlib.sha256(b"".join(index.read_bytes() for index in indexes)).hexdigest()
