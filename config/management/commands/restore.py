import shlex
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from config.backups.archive import BackupError, Manifest
from config.backups.services import backup_restore


class Command(BaseCommand):
    help = "Replace a stopped site's data with a backup, and keep what it replaces beside that."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `backup` wrote")
        parser.add_argument(
            "--no-input", "--noinput", action="store_false", dest="interactive", help="don't ask"
        )

    def handle(self, *, file: Path, interactive: bool, **options: Any) -> None:
        try:
            kept = backup_restore(file.absolute(), _ask if interactive else lambda manifest: True)
        except BackupError as error:
            raise CommandError(f"Nothing was restored. {error}") from error
        self.stdout.write(f"The site is restored from {file}.")
        if kept and kept.is_dir():
            self.stdout.write(f"The database that it replaced was damaged, and is kept in {kept}.")
        elif kept:
            self.stdout.write(f"To undo this, run: cluehouse restore {shlex.quote(str(kept))}")


def _ask(manifest: Manifest) -> bool:
    question = f"Put the site back as it was on {manifest.taken_at:%Y-%m-%d at %H:%M} UTC?"
    try:
        return input(f"{question} Type yes to go on: ").strip().lower() == "yes"
    except EOFError:
        raise BackupError("Nobody answered. Add --no-input to restore without asking.") from None
