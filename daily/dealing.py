"""Each day's board and the bot's plan for it, from the day and the installation's secret.

No theme may return within a fortnight, yet a board can't depend on every board before it. So
fortnights are dealt in two passes: first every second one, and those are too far apart to clash,
then the ones between, which avoid their neighbours on both sides. No day depends on more than 41
others.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Self

import msgspec
from django.conf import settings
from django.utils.crypto import salted_hmac

from daily.levels import level_of
from games.bots.daily import Plan, plan_for
from games.rules.engine import Json, Timers
from games.rules.express import Express
from games.rules.teams import Team
from games.words.express_board import ExpressBoard, deal_board
from games.words.solver import needs_no_guess

PLAYER: Team = "crimson"
BOT: Team = "indigo"
FORTNIGHT = 14
# Of a stored puzzle. Rows that have no number are schema 1.
SCHEMA = 1

_TRIES = 1000


@dataclass(frozen=True)
class Puzzle:
    board: ExpressBoard
    plan: Plan

    @property
    def themes(self) -> set[str]:
        return {card.clue for hand in self.board.hands.values() for card in hand}

    def new_game(self) -> Express:
        return Express.from_board(self.board, PLAYER, Timers())

    def dump(self) -> Json:
        return {"schema": SCHEMA, **msgspec.to_builtins(self)}

    @classmethod
    def load(cls, stored: Json) -> Self:
        if stored.get("schema", 1) != SCHEMA:
            raise ValueError(f"The Daily Board can't read schema {stored['schema']}")
        return msgspec.convert(stored, cls)


def within_a_fortnight(number: int) -> range:
    return range(number - FORTNIGHT, number + FORTNIGHT + 1)


def puzzle_for(number: int, stored: Mapping[int, Puzzle]) -> Puzzle:
    """A day's puzzle. The `stored` ones matter only if the deck or the secret has changed since."""
    puzzle = _usual_puzzle(settings.SECRET_KEY, number)
    neighbours = [stored[each] for each in within_a_fortnight(number) if each in stored]
    if all(puzzle.themes.isdisjoint(each.themes) for each in neighbours):
        return puzzle
    return _deal(settings.SECRET_KEY, number, neighbours)


@lru_cache(maxsize=128)
def _usual_puzzle(secret: str, number: int) -> Puzzle:
    earlier = (each for each in within_a_fortnight(number) if _place(each) < _place(number))
    return _deal(secret, number, [_usual_puzzle(secret, each) for each in earlier])


def _place(number: int) -> tuple[int, int]:
    """Where a day comes in the order of dealing."""
    return number // FORTNIGHT % 2, number


def _deal(secret: str, number: int, neighbours: Iterable[Puzzle]) -> Puzzle:
    rng = Random(salted_hmac("daily board", str(number), secret, algorithm="sha256").digest())
    level = level_of(number)
    taken = sorted({theme for each in neighbours for theme in each.themes})
    # The dealer avoids at most half of all themes, so a deal can still hold one that is taken.
    for _ in range(_TRIES):
        board = deal_board(rng, recipe=level.recipe, avoid_themes=taken)
        puzzle = Puzzle(board, plan_for(board, BOT, level.bot_turns, rng))
        broadcasts = [turn.clue for turn in puzzle.plan.turns]
        if puzzle.themes.isdisjoint(taken) and needs_no_guess(board, PLAYER, broadcasts):
            return puzzle
    raise LookupError("The themes are too few to go a fortnight without a repeat.")
