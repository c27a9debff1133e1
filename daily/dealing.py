"""Each day's board and the bot's plan for it, from the day and the site's seed."""

from collections.abc import Collection, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from threading import Lock
from typing import Self

import msgspec

from daily.levels import level_of
from daily.rota import CARDS_REST, CLUE_REST, Rota
from daily.seed import Seed
from games.bots.daily import Plan, plan_for
from games.rules.engine import Json, Timers
from games.rules.express import Express
from games.rules.teams import Team
from games.words.drafting import Stock
from games.words.express_board import ExpressBoard, boards_for
from games.words.solver import needs_no_guess
from games.words.themes import Theme, themes_by_clue

PLAYER: Team = "crimson"
BOT: Team = "indigo"
# Of a stored puzzle. Rows that have no number are schema 1.
SCHEMA = 1
# A lure is fair only if the bot claims it in time, so a board gets this many orders of play.
_PLANS = 12
# Requests that arrive together wait for one deal, which is quicker than each making its own.
_dealing = Lock()

Answer = tuple[str, frozenset[str]]  # A real clue and its cards.


@dataclass(frozen=True)
class Puzzle:
    board: ExpressBoard
    plan: Plan

    @property
    def themes(self) -> set[str]:
        return {card.clue for hand in self.board.hands.values() for card in hand}

    @property
    def answers(self) -> set[Answer]:
        words, hands = self.board.words, self.board.hands.values()
        real = (card for hand in hands for card in hand if card.targets)
        return {(card.clue, frozenset(words[place] for place in card.targets)) for card in real}

    @property
    def needs_no_guess(self) -> bool:
        return needs_no_guess(self.board, PLAYER, [turn.clue for turn in self.plan.turns])

    def new_game(self) -> Express:
        return Express.from_board(self.board, PLAYER, Timers())

    def dump(self) -> Json:
        return {"schema": SCHEMA, **msgspec.to_builtins(self)}

    @classmethod
    def load(cls, stored: Json) -> Self:
        if stored.get("schema", 1) != SCHEMA:
            raise ValueError(f"The Daily Board can't read schema {stored['schema']}")
        return msgspec.convert(stored, cls)


def puzzle_for(
    seed: Seed, number: int, stored: Mapping[int, Puzzle], retired: Set[str] = frozenset()
) -> Puzzle:
    """A day's puzzle. The `stored` ones matter only if the deck or one of them has changed."""
    clues, answers = _resting(number, stored)
    clues |= retired
    with _dealing:
        puzzle = _usual_puzzle(seed, number)
    if puzzle.themes.isdisjoint(clues) and puzzle.answers.isdisjoint(answers):
        return puzzle
    return _deal(Rota(seed, number), seed.random_for(number), clues, answers)


def puzzle_instead(
    seed: Seed, number: int, stored: Mapping[int, Puzzle], retired: Set[str], rng: Random
) -> Puzzle:
    """Another puzzle for a stored day, which shares no clue with the one that it replaces."""
    clues, answers = _resting(number, stored)
    return _deal(Rota(seed, number), rng, {*clues, *retired, *stored[number].themes}, answers)


def _resting(number: int, stored: Mapping[int, Puzzle]) -> tuple[set[str], set[Answer]]:
    def within(days: int) -> list[Puzzle]:
        return [puzzle for other, puzzle in stored.items() if 0 < abs(other - number) <= days]

    clues = {clue for each in within(CLUE_REST) for clue in each.themes}
    return clues, {answer for each in within(CARDS_REST) for answer in each.answers}


@lru_cache(maxsize=128)
def _usual_puzzle(seed: Seed, number: int) -> Puzzle:
    rota = Rota(seed, number)
    clues = {clue for day in rota.earlier_days for clue in _usual_puzzle(seed, day).themes}
    return _deal(rota, seed.random_for(number), clues, set())


def _deal(rota: Rota, rng: Random, used_clues: Set[str], used_answers: Set[Answer]) -> Puzzle:
    level = level_of(rota.number)

    def allows(clue: str, cards: Collection[str]) -> bool:
        return rota.allows(clue, cards) and (clue, frozenset(cards)) not in used_answers

    def from_among(themes: Mapping[str, Theme]) -> Puzzle:
        unused = {clue: theme for clue, theme in themes.items() if clue not in used_clues}
        puzzles = (
            Puzzle(board, plan_for(board, BOT, level.bot_turns, rng))
            for board in boards_for(level.recipe, Stock(unused, allows=allows), rng)
            for _ in range(_PLANS)
        )
        return next(puzzle for puzzle in puzzles if puzzle.needs_no_guess)

    with suppress(LookupError):  # So many of the day's group are retired that it must borrow.
        return from_among(rota.themes)
    return from_among(themes_by_clue())
