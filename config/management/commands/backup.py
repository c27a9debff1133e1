from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from config.backups.archive import BackupError
from config.backups.services import backup_take


class Command(BaseCommand):
    help = "Write the database and the secret keys to one file. The site can be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="replaced only once the new one is checked")

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            backup_take(file.resolve())
        except BackupError as error:
            raise CommandError(f"No backup was written. {error}") from error
        self.stdout.write(f"The site is backed up in {file}, with its secret keys.")
