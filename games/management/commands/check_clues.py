import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.management.jsonl import clues_from_stdin
from games.rules.clue_giving import GiveClue, checked_clue
from games.rules.engine import Refusal
from games.words.languages import KNOWN_LANGUAGES


class Command(BaseCommand):
    help = 'Read {"clue", "board"} JSON lines, and print {"legal": bool} for each.'
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--language", choices=list(KNOWN_LANGUAGES), default="en")

    def handle(self, *, language: str, **options: Any) -> None:
        for line in clues_from_stdin():
            try:
                checked_clue(GiveClue(line.clue, 1), dict(enumerate(line.board)), language)
            except Refusal:
                legal = False
            else:
                legal = True
            self.stdout.write(json.dumps({"legal": legal}))
