import json
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from games.bots.embedding import ModelUnavailable, load
from games.bots.meaning import rank_words
from games.management.jsonl import clues_from_stdin


class Command(BaseCommand):
    help = 'Read {"clue", "board"} JSON lines, and print the bot guesser\'s {"ranking"} for each.'
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        try:
            model = load(settings.BOT_MODEL_DIR)
        except ModelUnavailable as error:
            raise CommandError(str(error)) from None
        for line in clues_from_stdin():
            self.stdout.write(json.dumps({"ranking": rank_words(line.clue, line.board, model)}))
