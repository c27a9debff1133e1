import io
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.words.languages import KNOWN_LANGUAGES
from games.words.lists import (
    EVERY_COLUMN,
    MAX_BYTES,
    MAX_CARD_LENGTH,
    Choice,
    ListProblem,
    read_list,
)


def column(typed: str) -> int:
    if typed == "all":
        return EVERY_COLUMN
    if int(typed) < 1:
        raise ArgumentTypeError("columns count from 1")
    return int(typed)


class Command(BaseCommand):
    help = "Print a word list's cards, one a line, as the site would read them."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--column", type=column, help="of a table, from 1; or all")
        parser.add_argument("--sheet", type=int, help="of a workbook, from 1")
        parser.add_argument("--header", action=BooleanOptionalAction, help="in the first row")
        parser.add_argument("--language", choices=list(KNOWN_LANGUAGES), default="")

    def handle(self, *, file: Path, language: str = "", **options: Any) -> None:
        choice = Choice(options.get("sheet"), options.get("column"), options.get("header"))
        try:
            with file.open("rb") as stream:
                found = read_list(stream.read(MAX_BYTES + 1), language=language, choice=choice)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except ListProblem as problem:
            raise CommandError(problem) from None
        if isinstance(sys.stdout, io.TextIOWrapper):  # The locale may not cover the list's script.
            sys.stdout.reconfigure(encoding="utf-8")
        self.stdout.write("\n".join(found.words))
        if found.duplicates:
            self.stderr.write(f"Repeats dropped: {', '.join(found.duplicates)}")
        for entry in found.set_aside:
            self.stderr.write(f"Set aside, as longer than {MAX_CARD_LENGTH} characters: {entry}")
        if not (found.is_unicode or language):
            self.stderr.write(
                "This file is not in UTF-8, so it was read as Windows-1252. "
                "If its letters look wrong, give its --language."
            )
