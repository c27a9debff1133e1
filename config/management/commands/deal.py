import json
from argparse import ArgumentParser
from collections.abc import Iterator
from datetime import date
from random import Random
from typing import Any

from django.core.management import BaseCommand, CommandError

from daily import days
from daily.selectors import puzzles_from
from games.rules.engine import Json, Refusal, Setup
from games.rules.lineups import check_lineup, seat_everyone
from games.rules.registry import GAMES
from games.words.packs import BUILT_IN_PACKS, built_in_pack

USUAL_PLAYERS = 5


class Command(BaseCommand):
    help = "Print deals as JSON lines, secrets included."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("game", choices=[*GAMES, "daily"])
        parser.add_argument("--count", type=int, default=1)
        parser.add_argument("--seed", help="the same seed gives the same deals")
        parser.add_argument("--players", type=int, help=f"default: up to {USUAL_PLAYERS}")
        parser.add_argument("--pack", choices=BUILT_IN_PACKS, default="en")
        parser.add_argument(
            "--date", type=date.fromisoformat, help="daily only: the first day; default: today"
        )

    def handle(self, *, game: str, count: int, **options: Any) -> None:
        if count < 0:
            raise CommandError("--count can't be negative.")
        if game == "daily":
            layouts = _daily_layouts(count, options["date"])
        else:
            layouts = _layouts(game, count, options["seed"], options["players"], options["pack"])
        for layout in layouts:
            self.stdout.write(json.dumps(layout))


def _daily_layouts(count: int, first_day: date | None) -> Iterator[Json]:
    first = days.number_on(first_day) if first_day else days.todays_number()
    return (puzzle.new_game().layout() for puzzle in puzzles_from(first, count))


def _layouts(
    game: str, count: int, seed: str | None, players: int | None, pack: str
) -> Iterator[Json]:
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
    return (engine.deal(setup, rng).game.layout() for _deal in range(count))
