import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from daily.challenges.selectors import ladder_clues
from games.words.packs import LANGUAGES


class Command(BaseCommand):
    help = 'Print the clues that people put on the ladder, as {"board", "clue", "targets"} lines.'

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--language", choices=LANGUAGES, default="en", help="default: en")

    def handle(self, *, language: str, **options: Any) -> None:
        for challenge in ladder_clues(language).iterator():
            # Its giver saw the pictures, and never their names.
            if not challenge.question.has_pictures:
                words = challenge.board.words
                targets = [words[place] for place in challenge.meant]
                line = {"board": words, "clue": challenge.clue, "targets": targets}
                self.stdout.write(json.dumps(line))
