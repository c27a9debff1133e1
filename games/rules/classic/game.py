"""Classic: two teams, two Spymasters, one Black Chit."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import ClassVar, Literal, Self

from games.phrases import phrase, plural_phrase
from games.rules.classic.chai import Hint, choose_hint
from games.rules.classic.outcomes import by_black_chit, by_last_card, by_time
from games.rules.classic.spec import (
    GENTLE,
    GENTLE_SHAPE,
    SEATS,
    SPEC,
    SPYMASTERS,
    Resume,
    SpendChai,
    spymaster,
)
from games.rules.classic.turn import Ending, Turn
from games.rules.clocks import turn_due
from games.rules.clue_giving import CLUE_ACTION, GiveClue, checked_clue
from games.rules.drawing import draw_cards, languages_on, pictures_on
from games.rules.engine import (
    SPECTATOR,
    Action,
    Actor,
    BoardShape,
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
from games.rules.guessing import (
    BOARD_SHAPE,
    EndTurn,
    Lock,
    Mark,
    Pick,
    card_views,
    check_fills_board,
    chits_of,
    guessing_actions,
    with_pictures,
)
from games.rules.meanings import Meanings
from games.rules.records import Progress, Record
from games.rules.refusals import game_over, no_guess_yet, not_picked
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
from games.words.packs import Card, Pack

Kind = Literal["crimson", "indigo", "bystander", "black"]
Phase = Literal["clue", "guess", "paused", "over"]
TIMEOUTS_BEFORE_PAUSE = 4
# Cards for the team that starts, the other team, bystanders and the Black Chit.
USUAL_COUNTS, GENTLE_COUNTS = (9, 8, 7, 1), (6, 5, 5, 0)


@dataclass(frozen=True)
class Classic(TeamGuessing):
    spec: ClassVar[Spec] = SPEC

    words: tuple[str, ...]
    categories: tuple[str, ...]
    key: tuple[Kind, ...]
    hint_order: tuple[int, ...]  # Shuffled, so that a hint says nothing about position.
    language: str
    timers: Timers
    turns: tuple[Turn, ...]
    idle_timeouts: int = 0
    due_at: float | None = None
    pictures: dict[int, str] = field(default_factory=dict)  # By card.
    meanings: Meanings = field(default_factory=Meanings)
    is_time_called: bool = False
    languages: dict[int, str] = field(default_factory=dict)  # By card, where not `language`.

    @classmethod
    def check_pack(cls, pack: Pack) -> None:
        check_fills_board(pack)

    @classmethod
    def deal(cls, setup: Setup, rng: Random) -> Deal[Self]:
        counts = GENTLE_COUNTS if setup.options.get(GENTLE.key) else USUAL_COUNTS
        size = sum(counts)
        board, memory = draw_cards(setup.pack, size, setup.memory, rng)
        first = starting_team(setup.memory, rng)
        kinds: list[Kind] = [first, opponent(first), "bystander", "black"]
        game = cls(
            words=tuple(card.word for card in board),
            categories=tuple(card.category for card in board),
            pictures=pictures_on(board),
            languages=languages_on(board),
            meanings=Meanings.on(board, setup),
            key=tuple(rng.sample(kinds, size, counts=counts)),
            hint_order=tuple(rng.sample(range(size), size)),
            language=setup.pack.language,
            timers=setup.timers,
            turns=(Turn(first),),
        )
        return Deal(game, setup.lineup, {**memory, LAST_START: (first,)})

    # Where the game stands

    @property
    def word_language(self) -> str:
        return self.language

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS

    @property
    def is_gentle(self) -> bool:
        return len(self.words) == GENTLE_SHAPE.size

    @property
    def board_shape(self) -> BoardShape:
        return GENTLE_SHAPE if self.is_gentle else BOARD_SHAPE

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @cached_property
    def unrevealed(self) -> tuple[int, ...]:
        revealed = {guess.card for turn in self.turns for guess in turn.guesses}
        return tuple(card for card in range(len(self.words)) if card not in revealed)

    @property
    def barred_clues(self) -> list[str]:
        return list(self.meanings.barred(self.unrevealed))

    def cards_left(self, kind: Kind) -> int:
        return [self.key[card] for card in self.unrevealed].count(kind)

    def has_chai(self, team: Team) -> bool:
        return not any(turn.hint for turn in self.turns if turn.team == team)

    @cached_property
    def phase(self) -> Phase:
        if self.outcome:
            return "over"
        if self.idle_timeouts >= TIMEOUTS_BEFORE_PAUSE:
            return "paused"
        return "guess" if self.turn.clue else "clue"

    @property
    def is_paused(self) -> bool:
        return self.phase == "paused"

    @property
    def is_guessing(self) -> bool:
        return self.phase == "guess"

    @cached_property
    def step(self) -> int:
        return sum(1 + bool(turn.clue) + len(turn.guesses) for turn in self.turns)

    @property
    def deadline(self) -> float | None:
        return self.due_at if self.phase in ("clue", "guess") else None

    @cached_property
    def outcome(self) -> Outcome | None:
        if not (self.is_gentle or self.cards_left("black")):
            return by_black_chit(self.turn.team)
        left = {team: self.cards_left(team) for team in TEAMS}
        if finisher := next((team for team in TEAMS if not left[team]), None):
            return by_last_card(finisher)
        return by_time(left) if self.is_time_called else None

    def waits_for(self, seat: str) -> bool:
        on_turn = {"clue": spymaster(self.turn.team), "guess": guesser(self.turn.team)}
        return seat == on_turn.get(self.phase)

    @property
    def passing_order(self) -> list[str]:
        return (
            [guesser(team) for team in TEAMS] if self.phase == "paused" else super().passing_order
        )

    def may_chat(self, seat: str) -> bool:
        return seat not in SPYMASTERS or self.phase == "over"

    # Moves

    def start(self, now: float) -> Self:
        return replace(self, due_at=turn_due(now, self.timers, is_guessing=bool(self.turn.clue)))

    def expire(self, now: float) -> Self:
        return replace(self._timed_out(now), idle_timeouts=self.idle_timeouts + 1)

    def call_time(self) -> Self:
        return replace(self._without_picks(), is_time_called=True)

    def apply(self, actor: Actor, action: Action, now: float) -> Self:
        if action.name not in self._actions(actor.seat):
            raise self._refusal(actor.seat, action)
        game = self._after(actor, action, now)
        return game if actor.is_bot or not game.idle_timeouts else replace(game, idle_timeouts=0)

    def _after(self, actor: Actor, action: Action, now: float) -> Self:
        match action:
            case GiveClue():
                showing = {card: self.words[card] for card in self.unrevealed}
                clue = checked_clue(action, showing, self.language, self.pictures, self.languages)
                self.meanings.check_clue(clue.word, showing, self.language)
                return self._with_turn(replace(self.turn, clue=clue)).start(now)
            case Pick() | Lock() | EndTurn():
                return self._after_guesser(actor, action, now)
            case SpendChai():
                return self._with_turn(replace(self.turn, hint=self._hint()))
            case _:
                return replace(self, idle_timeouts=0).start(now)

    def _reveal(self, guess: Mark, now: float) -> Self:
        turn = replace(self.turn, guesses=(*self.turn.guesses, guess))
        game = self._with_turn(turn)
        if game.outcome:
            return game._without_picks()
        if self.key[guess.card] != turn.team:
            return game._end_turn("miss", now)
        return game._end_turn("limit", now) if turn.guesses_left == 0 else game

    def _end_turn(self, ending: Ending, now: float) -> Self:
        turns = (
            *self.turns[:-1],
            replace(self.turn, ending=ending),
            Turn(opponent(self.turn.team)),
        )
        return replace(self._without_picks(), turns=turns).start(now)

    def _with_turn(self, turn: Turn) -> Self:
        return replace(self, turns=(*self.turns[:-1], turn))

    def _hint(self) -> Hint:
        order = [card for card in self.hint_order if card in self.unrevealed]
        cards = {card: Card(self.words[card], self.categories[card]) for card in order}
        own = [cards[card] for card in order if self.key[card] == self.turn.team]
        return choose_hint(own, list(cards.values()))

    def _actions(self, seat: str) -> Json:
        if self.phase == "paused" and seat != SPECTATOR:
            return {"resume": {}}
        if not self.waits_for(seat):
            return {}
        return CLUE_ACTION if self.phase == "clue" else self._guessers_actions()

    def _guessers_actions(self) -> Json:
        actions = guessing_actions(self.picks, self.unrevealed)
        if self.turn.guesses:
            actions["end_turn"] = {}
        if self.has_chai(self.turn.team):
            actions["chai"] = {}
        return actions

    def _refusal(self, seat: str, action: Action) -> Refusal:
        if self.phase == "over":
            return game_over()
        if self.phase == "paused":
            return Refusal("paused", phrase("The match is paused until a player resumes it."))
        if isinstance(action, Resume):
            return Refusal("not_allowed", phrase("The match is not paused."))
        if not self.waits_for(seat):
            team = TEAM_NAMES[self.turn.team]
            reasons = {
                "clue": phrase("It is the turn of %(team)s's Spymaster.", team=team),
                "guess": phrase("It is the turn of %(team)s's guessers.", team=team),
            }
            return Refusal("not_your_turn", reasons[self.phase])
        if self.phase == "clue":
            return Refusal(
                "not_allowed", phrase("A Spymaster gives clues, and leaves the cards alone.")
            )
        return self._guessers_refusal(action)

    def _guessers_refusal(self, action: Action) -> Refusal:
        return {
            "clue": Refusal("not_allowed", phrase("Only the Spymaster gives clues.")),
            "lock": not_picked(),
            "end_turn": no_guess_yet(),
            "chai": Refusal("not_allowed", phrase("Your team has used its Chai Token.")),
        }[action.name]

    # What each seat may know

    def view(self, seat: str) -> Json:
        view = {**self._public_view, "actions": self._as_agreed(self._actions(seat))}
        if seat in SPYMASTERS and self.phase != "over":
            view["cards"] = self._cards_with_key
            view["turns"] = [
                turn.view(with_meant=seat == spymaster(turn.team)) for turn in self.turns
            ]
        return view

    @cached_property
    def _public_view(self) -> Json:
        is_over = self.phase == "over"
        return {
            "phase": self.phase,
            "team": self.turn.team,
            "gentle": self.is_gentle,
            "cards": self._cards(sees_key=is_over),
            "left": {team: self.cards_left(team) for team in TEAMS},
            "chai": {team: self.has_chai(team) for team in TEAMS},
            "guesses_left": self.turn.guesses_left,
            **self._picks_view(),
            "turns": [turn.view(with_meant=is_over) for turn in self.turns],
        }

    @cached_property
    def _cards_with_key(self) -> list[Json]:
        return self._cards(sees_key=True)

    def _cards(self, *, sees_key: bool) -> list[Json]:
        cards = card_views(self.words, self.key, self.unrevealed, sees_key=sees_key)
        cards = self.meanings.added_to(cards, is_over=self.phase == "over")
        return with_pictures(cards, self.pictures)

    def cards_by_clue(self) -> list[int]:
        return [
            sum(self.key[guess.card] == turn.team for guess in turn.guesses)
            for turn in self.turns
            if turn.clue
        ]

    def progress(self) -> list[Progress]:
        counts = ((team, self.key.count(team), self.cards_left(team)) for team in TEAMS)
        return [
            Progress(
                team, total - left, total, plural_phrase("%(count)s left", "%(count)s left", left)
            )
            for team, total, left in counts
        ]

    def record(self) -> Record:
        turns = (
            (
                turn.clue.meant,
                [(g.player, g.card, self.key[g.card] == turn.team) for g in turn.guesses],
            )
            for turn in self.turns
            if turn.clue
        )
        return Record.of_board(self.words, self.meanings.by_card, turns)

    def chits(self) -> list[Chit]:
        chits = enumerate(chits_of(self.words, self.key, self.unrevealed))
        return [replace(chit, picture=self.pictures.get(card, "")) for card, chit in chits]

    def layout(self) -> Json:
        return {"words": list(self.words), "key": list(self.key)}
