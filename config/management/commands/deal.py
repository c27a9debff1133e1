import json
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.rules.engine import Refusal, Setup
from games.rules.lineups import check_lineup, seat_everyone
from games.rules.registry import GAMES
from games.words.packs import LANGUAGES, built_in_pack

USUAL_PLAYERS = 5


class Command(BaseCommand):
    help = "Print deals as JSON lines, secrets included."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", choices=list(GAMES))
        parser.add_argument("--count", type=int, default=1)
        parser.add_argument("--seed", help="the same seed gives the same deals")
        parser.add_argument("--players", type=int, help=f"default: up to {USUAL_PLAYERS}")
        parser.add_argument("--pack", choices=list(LANGUAGES), default="en")

    def handle(
        self, *, game: str, count: int, seed: str | None, players: int | None, pack: str, **_: Any
    ) -> None:
        if count < 0:
            raise CommandError("--count can't be negative.")
        engine = GAMES[game]
        places = engine.spec.places
        wanted = USUAL_PLAYERS if players is None else players
        lineup = seat_everyone(places, dict.fromkeys(range(min(wanted, 100)), ""))
        setup = Setup(built_in_pack(pack), lineup)
        try:
            engine.check_pack(setup.pack)
            check_lineup(places, lineup)
        except Refusal as refusal:
            raise CommandError(refusal.reason) from None
        if players is not None and len(lineup) < players:
            raise CommandError(f"{engine.spec.title} seats {engine.spec.players}, not {players}.")

        rng = Random(seed)
        for _deal in range(count):
            self.stdout.write(json.dumps(engine.deal(setup, rng).game.layout()))
