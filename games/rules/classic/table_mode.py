"""Table mode: Classic on one screen that plays for both teams, with clues said aloud."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import ClassVar, Self

from games.phrases import phrase
from games.rules.classic import spec
from games.rules.classic.game import Classic
from games.rules.classic.spec import Resume, SpendChai
from games.rules.clue_giving import NUMBERS, Clue, Number, check_number
from games.rules.engine import Action, Actor, Deal, Json, Outcome, Place, Refusal, Seat, Setup, Spec
from games.rules.guessing import EndTurn, Lock, Pick
from games.rules.refusals import game_over

TABLE, KEY = "table", "key"


class Say(Action, frozen=True, tag="say"):
    number: Number


class Peek(Action, frozen=True, tag="peek"):
    open: bool


SEATS = (
    Seat(TABLE, phrase("Shared screen"), TABLE),
    Seat(KEY, phrase("Spymaster's key"), KEY, shared=True, secrets=spec.KEY),
)

SPEC = replace(
    spec.SPEC,
    name="table",
    title=phrase("One-screen mode"),
    summary=phrase("Two teams share one screen. Spymasters say their clues, and nobody types."),
    places=(
        Place(TABLE, phrase("Shared screen"), phrase("One screen shows the board."), maximum=1),
        Place(KEY, phrase("Spymaster's key"), "", minimum=0, is_by_choice=True),
    ),
    actions=Say | Peek | Pick | Lock | EndTurn | SpendChai | Resume,
    picture="art/game-table.svg",
    stylesheets=(*spec.SPEC.stylesheets, "rooms/css/table.css"),
    bots=None,
    is_for_one_screen=True,
    has_team_votes=False,
    table_size=0,
)


@dataclass(frozen=True)
class TableMode(Classic):
    spec: ClassVar[Spec] = SPEC

    is_peeking: bool = False

    @classmethod
    def deal(cls, setup: Setup, rng: Random) -> Deal[Self]:
        """A phone may have changed hands since the last match, so each asks for the key afresh."""
        screen = {player: place for player, place in setup.lineup.items() if place == TABLE}
        return super().deal(replace(setup, lineup=screen), rng)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS

    @cached_property
    def step(self) -> int:
        """A clue does not count: a first pick implies one, and its lock may be on its way."""
        return sum(1 + len(turn.guesses) for turn in self.turns)

    @cached_property
    def outcome(self) -> Outcome | None:
        """The site does not know who is on which team."""
        return (outcome := super().outcome) and replace(outcome, winners=frozenset())

    def waits_for(self, seat: str) -> bool:
        """A turn belongs to a team, and so to no device more than before."""
        return False

    @property
    def awaited(self) -> list[list[str]]:
        return [] if self.outcome else [[TABLE]]

    @property
    def passing_order(self) -> list[str]:
        return [TABLE]

    def may_chat(self, seat: str) -> bool:
        return seat != KEY or self.phase == "over"

    def attend(self, present: Collection[str], now: float) -> Self:
        return self if TABLE in present else replace(self, is_peeking=False)

    def expire(self, now: float) -> Self:
        return replace(super().expire(now), is_peeking=False)

    def _after(self, actor: Actor, action: Action, now: float) -> Self:
        game = replace(self, is_peeking=isinstance(action, Peek) and action.open)
        match action:
            case Peek():
                return game
            case Say(number):
                check_number(number)
                return game._with_clue(number, now)
        if self.phase == "clue":
            game = game._with_clue("infinite", now)
        return super(TableMode, game)._after(actor, action, now)

    def _with_clue(self, number: Number, now: float) -> Self:
        """Correcting the number wins no more time."""
        game = self._with_turn(replace(self.turn, clue=Clue("", number)))
        return game if self.turn.clue else game.start(now)

    def _actions(self, seat: str) -> Json:
        if seat not in (TABLE, KEY) or self.phase == "over":
            return {}
        if self.phase == "paused":
            return {"resume": {}}
        say: Json = {} if self.turn.guesses else {"say": {"number": list(NUMBERS)}}
        if seat == KEY:
            return say
        return {**say, **self._guessers_actions(), "peek": {"open": [True, False]}}

    def _refusal(self, seat: str, action: Action) -> Refusal:
        if self.phase == "over":
            return game_over()
        if self.phase == "paused" or isinstance(action, Resume):
            return super()._refusal(seat, action)
        if isinstance(action, Say) and self.turn.guesses:
            return Refusal("not_allowed", phrase("The number can't change after a guess."))
        if seat != TABLE:
            return Refusal("not_allowed", phrase("Only the shared screen can do that."))
        return self._guessers_refusal(action)

    def view(self, seat: str) -> Json:
        view = {**super().view(seat), "peeking": self.is_peeking}
        if seat == KEY or (seat == TABLE and self.is_peeking):
            view["cards"] = self._cards_with_key
        return view
