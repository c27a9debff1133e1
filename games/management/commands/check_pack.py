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
    MIN_WORDS,
    NO_COLUMN,
    Choice,
    ListProblem,
    Preview,
    Separator,
    card_lines,
    preview_list,
)
from games.words.lists.limits import excerpt

ANSWERS = {
    "sheet": "Answer with --sheet.",
    "separator": "Answer with --separator, or take the likeliest with --column.",
    "column": "Answer with --column.",
    "rows": "Answer with --header, --no-header or --leave-out.",
}


def column(typed: str) -> int:
    if typed == "all":
        return EVERY_COLUMN
    if int(typed) < 1:
        raise ArgumentTypeError("columns count from 1")
    return int(typed)


def row_numbers(typed: str) -> frozenset[int]:
    return frozenset() if typed == "none" else frozenset(map(int, typed.split(",")))


class Command(BaseCommand):
    help = "Print a word list's cards, one a line, as the site would read them."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--column", type=column, help="of a sheet, from 1; or all")
        parser.add_argument("--sheet", type=int, help="of a workbook, from 1")
        parser.add_argument("--header", action=BooleanOptionalAction, help="in the first row")
        parser.add_argument("--language", choices=list(KNOWN_LANGUAGES), default="")
        parser.add_argument("--separator", type=Separator, choices=list(Separator), help="of text")
        parser.add_argument("--leave-out", type=row_numbers, help="rows, such as 1,2,14; or none")
        parser.add_argument("--meanings", type=int, help="a column to print after a tab")

    def handle(self, *, file: Path, language: str = "", **options: Any) -> None:
        choice = Choice(
            sheet=options.get("sheet"),
            separator=options.get("separator"),
            column=options.get("column"),
            meanings=options.get("meanings") or NO_COLUMN,
            has_header=options.get("header"),
            left_out=options.get("leave_out"),
        )
        try:
            with file.open("rb") as stream:
                preview = preview_list(stream.read(MAX_BYTES + 1), language=language, choice=choice)
            if questions := preview.questions.items():
                raise CommandError(" ".join(f"{text} {ANSWERS[on]}" for on, text in questions))
            preview.check(MIN_WORDS)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except ListProblem as problem:
            raise CommandError(problem) from None
        if isinstance(sys.stdout, io.TextIOWrapper):  # The locale may not cover the list's script.
            sys.stdout.reconfigure(encoding="utf-8")
        self.stdout.write(card_lines(preview.cards.words, preview.cards.meanings))
        self._report(preview, language)

    def _report(self, preview: Preview, language: str) -> None:
        for row in preview.sheet.rows:
            if row.number in preview.layout.left_out:
                self.stderr.write(f"Left out row {row.number}: {excerpt(row.first)}")
        if preview.cards.duplicates:
            self.stderr.write(f"Repeats dropped: {', '.join(preview.cards.duplicates)}")
        for entry in preview.cards.set_aside:
            self.stderr.write(f"Set aside, as longer than {MAX_CARD_LENGTH} characters: {entry}")
        if not (preview.is_unicode or language):
            self.stderr.write(
                "This file is not in UTF-8, so it was read as Windows-1252. "
                "If its letters look wrong, give its --language."
            )
