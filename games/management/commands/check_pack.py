import io
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.words.lists import MAX_BYTES, ListProblem, read_list


class Command(BaseCommand):
    help = "Print a word list's cards, one a line, as the site would read them."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as stream:
                found = read_list(stream.read(MAX_BYTES + 1))
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except ListProblem as problem:
            raise CommandError(problem) from None
        if isinstance(sys.stdout, io.TextIOWrapper):  # The locale may not cover the list's script.
            sys.stdout.reconfigure(encoding="utf-8")
        self.stdout.write("\n".join(found.words))
        if found.duplicates:
            self.stderr.write(f"Repeats dropped: {', '.join(found.duplicates)}")
