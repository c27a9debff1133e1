"""Express: ready-made clues, some of them fakes, and a race for points."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import ClassVar, Literal, Self

from games.phrases import phrase, plural_phrase
from games.rules.clocks import turn_due
from games.rules.engine import (
    Action,
    Actor,
    Chit,
    Deal,
    Json,
    Outcome,
    Refusal,
    Seat,
    Setup,
    Spec,
    Timers,
)
from games.rules.express import scoring
from games.rules.express.answers import answer, record_of
from games.rules.express.dealing import draw_operators, fresh_board
from games.rules.express.spec import SEATS, SPEC, Broadcast, Pass, operator
from games.rules.express.turn import Ending, Tap, Turn
from games.rules.guessing import (
    BOARD_SIZE,
    Lock,
    Mark,
    card_views,
    chits_of,
    guessing_actions,
)
from games.rules.records import Progress, Record
from games.rules.refusals import game_over, not_picked
from games.rules.team_guessing import TeamGuessing
from games.rules.teams import (
    LAST_START,
    TEAM_NAMES,
    TEAMS,
    Team,
    guesser,
    opponent,
    starting_team,
)
from games.words.express_board import ClueCard, ExpressBoard
from games.words.packs import Pack

Phase = Literal["clue", "guess", "over"]
# What an Operator knows of a clue card. Until it is broadcast, a fake looks like any other.
CardState = Literal["fresh", "used", "done", "fake"]
IDLE_TURNS_TO_END = 4


@dataclass(frozen=True)
class Express(TeamGuessing):
    spec: ClassVar[Spec] = SPEC

    board: ExpressBoard
    timers: Timers
    turns: tuple[Turn, ...]
    due_at: float | None = None
    is_time_called: bool = False

    @classmethod
    def check_pack(cls, pack: Pack) -> None:
        if pack.key != "en":
            reason = phrase(
                "Express needs themes, and so far only the built-in English pack has them."
            )
            raise Refusal("bad_pack", reason)

    @classmethod
    def deal(cls, setup: Setup, rng: Random) -> Deal[Self]:
        board, memory = fresh_board(setup, rng)
        first = starting_team(setup.memory, rng)
        game = cls.from_board(board, first, setup.timers)
        return Deal(game, draw_operators(setup.lineup, rng), {**memory, LAST_START: (first,)})

    @classmethod
    def from_board(cls, board: ExpressBoard, first: Team, timers: Timers) -> Self:
        return cls(board, timers, (Turn(first),))

    # Where the game stands

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @cached_property
    def unrevealed(self) -> tuple[int, ...]:
        revealed = {tap.card for turn in self.turns for tap in turn.taps}
        return tuple(card for card in range(BOARD_SIZE) if card not in revealed)

    def cards_left(self, kind: str) -> int:
        return sum(self.board.key[card] == kind for card in self.unrevealed)

    @property
    def finisher(self) -> Team | None:
        return next((team for team in TEAMS if not self.cards_left(team)), None)

    @property
    def scores(self) -> dict[Team, int]:
        return scoring.scores(self.turns, self.finisher)

    @property
    def idle_turns(self) -> int:
        """How many turns in a row have ended without a tap."""
        idle = 0
        for turn in self.turns:
            idle = 0 if turn.taps else idle + bool(turn.ending)
        return idle

    def state_of(self, card: ClueCard) -> CardState:
        if all(turn.clue != card.clue for turn in self.turns):
            return "fresh"
        if not card.targets:
            return "fake"
        return "done" if set(card.targets).isdisjoint(self.unrevealed) else "used"

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return "over"
        return "guess" if self.turn.clue else "clue"

    @property
    def is_guessing(self) -> bool:
        return self.phase == "guess"

    @cached_property
    def step(self) -> int:
        return sum(bool(turn.clue) + len(turn.taps) + bool(turn.ending) for turn in self.turns)

    @property
    def deadline(self) -> float | None:
        return None if self.outcome else self.due_at

    @cached_property
    def outcome(self) -> Outcome | None:
        if not self.cards_left("black"):
            return scoring.by_black_chit(self.turn.team)
        if self.finisher:
            return scoring.by_finishing(self.scores, self.finisher)
        if self.idle_turns >= IDLE_TURNS_TO_END:
            return scoring.by_standstill(self.scores)
        return scoring.by_time(self.scores) if self.is_time_called else None

    def waits_for(self, seat: str) -> bool:
        if seat == operator(self.turn.team):
            return self.phase != "over"
        return seat == guesser(self.turn.team) and self.phase == "guess"

    @property
    def passing_order(self) -> list[str]:
        """Guessers first, so that the Operator's hand is put away while the team looks on."""
        return super().passing_order[::-1]

    # Moves

    def start(self, now: float) -> Self:
        return replace(self, due_at=turn_due(now, self.timers, is_guessing=bool(self.turn.clue)))

    def expire(self, now: float) -> Self:
        return self._timed_out(now)

    def call_time(self) -> Self:
        return replace(self._without_picks(), is_time_called=True)

    def apply(self, actor: Actor, action: Action, now: float) -> Self:
        if action.name not in self._actions(actor.seat):
            raise self._refusal(actor.seat, action)
        match action:
            case Broadcast(card):
                return self._broadcast(card, now)
            case Pass():
                return self._end_turn("pass", now)
            case _:
                return self._after_guesser(actor, action, now)

    def _broadcast(self, place: int, now: float) -> Self:
        hand = self.board.hands[self.turn.team]
        if place not in range(len(hand)):
            raise Refusal("bad_card", phrase("That card is not in your hand."))
        card = hand[place]
        if self.state_of(card) == "fake":
            raise Refusal("bad_card", phrase("That clue is a fake, and can't be broadcast again."))
        if self.state_of(card) == "done":
            raise Refusal(
                "bad_card", phrase("All three of that clue's cards are already revealed.")
            )
        game = self._with_turn(replace(self.turn, clue=card.clue))
        return game.start(now) if card.targets else game._end_turn("fake", now)

    def _reveal(self, guess: Mark, now: float) -> Self:
        tap = Tap(guess.player, guess.card, scoring.points_for(guess.card, self.board, self.turns))
        turn = replace(self.turn, taps=(*self.turn.taps, tap))
        game = self._with_turn(turn)
        if game.outcome:
            return game._without_picks()
        if self.board.key[guess.card] != turn.team:
            return game._end_turn("miss", now)
        return game if turn.taps_left else game._end_turn("limit", now)

    def _end_turn(self, ending: Ending, now: float) -> Self:
        game = self._without_picks()._with_turn(replace(self.turn, ending=ending))
        if game.outcome:
            return game
        return replace(game, turns=(*game.turns, Turn(opponent(self.turn.team)))).start(now)

    def _with_turn(self, turn: Turn) -> Self:
        return replace(self, turns=(*self.turns[:-1], turn))

    def _actions(self, seat: str) -> Json:
        if not self.waits_for(seat):
            return {}
        if self.phase == "guess":
            return {**guessing_actions(self.picks, self.unrevealed), "end_turn": {}}
        states = map(self.state_of, self.board.hands[self.turn.team])
        playable = [place for place, state in enumerate(states) if state in ("fresh", "used")]
        return {"broadcast": {"card": playable}, "pass": {}}

    def _refusal(self, seat: str, action: Action) -> Refusal:
        if self.phase == "over":
            return game_over()
        if not self.waits_for(seat):
            team = TEAM_NAMES[self.turn.team]
            reasons = {
                "clue": phrase("It is the turn of %(team)s's Operator.", team=team),
                "guess": phrase("It is the turn of %(team)s.", team=team),
            }
            return Refusal("not_your_turn", reasons[self.phase])
        if self.phase == "clue":
            return Refusal("not_allowed", phrase("Broadcast a clue first, or pass."))
        if isinstance(action, Lock):
            return not_picked()
        return Refusal("not_allowed", phrase("This turn's clue has already been broadcast."))

    # What each seat may know

    def view(self, seat: str) -> Json:
        is_over = self.phase == "over"
        hand = next((self.board.hands[team] for team in TEAMS if seat == operator(team)), None)
        return {
            "phase": self.phase,
            "team": self.turn.team,
            "cards": card_views(
                self.board.words, self.board.key, self.unrevealed, sees_key=is_over
            ),
            "left": {team: self.cards_left(team) for team in TEAMS},
            "scores": self.scores,
            "bonus": self.finisher and {"team": self.finisher, "points": scoring.FINISHING},
            "target_points": scoring.TARGET,
            "idle_turns": self.idle_turns,
            "idle_turns_to_end": IDLE_TURNS_TO_END,
            "guesses_left": self.turn.taps_left if self.phase == "guess" else None,
            **self._picks_view(),
            "turns": [turn.view() for turn in self.turns],
            "hand": hand and [{"clue": card.clue, "state": self.state_of(card)} for card in hand],
            "hands": {team: self._exposed(team) for team in TEAMS} if is_over else None,
            "actions": self._as_agreed(self._actions(seat)),
        }

    def _exposed(self, team: Team) -> list[Json]:
        return [
            {"clue": card.clue, "state": self.state_of(card)} | answer(card, self.board, self.turns)
            for card in self.board.hands[team]
        ]

    def progress(self) -> list[Progress]:
        return [
            Progress(
                team,
                max(0, score),
                scoring.PERFECT,
                plural_phrase("%(count)s point", "%(count)s points", score),
            )
            for team, score in self.scores.items()
        ]

    def record(self) -> Record:
        return record_of(self.board, self.turns)

    def chits(self) -> list[Chit]:
        return chits_of(self.board.words, self.board.key, self.unrevealed)

    def layout(self) -> Json:
        words = self.board.words
        hands = {
            team: [
                {"clue": card.clue, "targets": [words[target] for target in card.targets]}
                for card in self.board.hands[team]
            ]
            for team in TEAMS
        }
        return {"words": list(words), "key": list(self.board.key), "hands": hands}
