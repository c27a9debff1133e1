"""Duet: two partners, two keys, nine turns."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import ClassVar, Literal, Self

from games.phrases import phrase, plural_phrase
from games.rules.clocks import turn_due
from games.rules.clue_giving import CLUE_ACTION, GiveClue, checked_clue
from games.rules.drawing import draw_cards, languages_on, pictures_on
from games.rules.duet.keys import AGENTS, Keys, deal_keys
from games.rules.duet.spec import SEATS, SPEC
from games.rules.duet.turn import Ending, Guess, Turn
from games.rules.engine import (
    Action,
    Actor,
    Chit,
    Deal,
    Engine,
    Json,
    Outcome,
    Refusal,
    Seat,
    Setup,
    Spec,
    Timers,
)
from games.rules.guessing import (
    BOARD_SIZE,
    Lock,
    Pick,
    Picks,
    check_fills_board,
    guessing_actions,
    with_pick,
    with_pictures,
)
from games.rules.meanings import Meanings
from games.rules.records import Progress, Record
from games.rules.refusals import game_over, no_guess_yet, not_picked
from games.rules.teams import TEAMS, Team, team_named
from games.rules.teams import opponent as partner
from games.words.packs import Pack

Phase = Literal["clue", "guess", "sudden_death", "over"]
TURNS = 9


@dataclass(frozen=True)
class Duet(Engine):
    spec: ClassVar[Spec] = SPEC

    words: tuple[str, ...]
    keys: Keys
    language: str
    timers: Timers
    turns: tuple[Turn, ...] = (Turn(),)
    # Kept apart because in sudden death both pick, and neither may lock the other's.
    picks: dict[Team, Picks] = field(default_factory=dict)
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
        board, memory = draw_cards(setup.pack, BOARD_SIZE, setup.memory, rng)
        words = tuple(card.word for card in board)
        game = cls(words, deal_keys(rng), setup.pack.language, setup.timers)
        game = replace(
            game,
            pictures=pictures_on(board),
            languages=languages_on(board),
            meanings=Meanings.on(board, setup),
        )
        return Deal(game, setup.lineup, memory)

    # Where the game stands

    @property
    def word_language(self) -> str:
        return self.language

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def turns_left(self) -> int:
        """Counting the one being played."""
        return TURNS + 1 - len(self.turns)

    @cached_property
    def guesses(self) -> tuple[Guess, ...]:
        return tuple(guess for turn in self.turns for guess in turn.guesses)

    @cached_property
    def found(self) -> frozenset[int]:
        return frozenset(guess.card for guess in self.guesses if guess.kind == "green")

    @cached_property
    def marks(self) -> tuple[tuple[Team, ...], ...]:
        """For each card, the keys on which it has proved to be a bystander."""
        misses = {(guess.card, guess.key) for guess in self.guesses if guess.kind == "bystander"}
        return tuple(
            tuple(side for side in TEAMS if (card, side) in misses) for card in range(BOARD_SIZE)
        )

    @property
    def showing(self) -> dict[int, str]:
        return {at: word for at, word in enumerate(self.words) if not self.is_covered(at)}

    @property
    def barred_clues(self) -> list[str]:
        return list(self.meanings.barred(self.showing))

    def is_covered(self, card: int) -> bool:
        return card in self.found or self.marks[card] == TEAMS

    def open_cards(self, side: Team) -> list[int]:
        """The cards that this player can still tap."""
        unfound = (card for card in range(BOARD_SIZE) if card not in self.found)
        return [card for card in unfound if partner(side) not in self.marks[card]]

    def greens_left(self, side: Team) -> int:
        key = self.keys[side]
        return sum(kind == "green" and card not in self.found for card, kind in enumerate(key))

    @cached_property
    def keys_done(self) -> tuple[Team, ...]:
        return tuple(side for side in TEAMS if not self.greens_left(side))

    @property
    def phase(self) -> Phase:
        if self.outcome:
            return "over"
        if not self.turns_left:
            return "sudden_death"
        return "guess" if self.turn.clue else "clue"

    @cached_property
    def step(self) -> int:
        moves = sum(bool(turn.clue) + bool(turn.ending) for turn in self.turns)
        return moves + len(self.guesses)

    @property
    def deadline(self) -> float | None:
        return None if self.outcome else self.due_at

    @cached_property
    def outcome(self) -> Outcome | None:
        if len(self.found) == AGENTS:
            summary = phrase("Both win: all %(agents)s agents are found.", agents=AGENTS)
            return Outcome(summary, frozenset(TEAMS))
        kinds = {guess.kind for guess in self.turn.guesses}
        if "black" in kinds:
            return Outcome(phrase("Both lose: a Black Chit was revealed."))
        if self.is_time_called:
            summary = phrase(
                "Time is up, with %(found)s of %(agents)s agents found.",
                found=len(self.found),
                agents=AGENTS,
            )
            return Outcome(summary)
        if self.turns_left:
            return None
        if "bystander" in kinds:
            return Outcome(phrase("Both lose: a bystander was revealed in sudden death."))
        if self.turn.ending == "timeout":
            return Outcome(phrase("Both lose: time ran out in sudden death."))
        return None

    def waits_for(self, seat: str) -> bool:
        if seat not in TEAMS or self.phase == "over":
            return False
        if self.phase == "sudden_death":
            return partner(seat) not in self.keys_done
        if self.phase == "guess":
            return seat != self.turn.giver
        return self.turn.giver in (None, seat)

    # Moves

    def start(self, now: float) -> Self:
        is_guessing = self.phase != "clue"
        return replace(self, due_at=turn_due(now, self.timers, is_guessing=is_guessing))

    def expire(self, now: float) -> Self:
        return self._end_turn("timeout", now)

    def call_time(self) -> Self:
        return replace(self, picks={}, is_time_called=True)

    def apply(self, actor: Actor, action: Action, now: float) -> Self:
        if action.name not in self._actions(actor.seat):
            raise self._refusal(actor.seat, action)
        side = team_named(actor.seat)
        match action:
            case GiveClue():
                clue = checked_clue(
                    action, self.showing, self.language, self.pictures, self.languages
                )
                self.meanings.check_clue(clue.word, self.showing, self.language)
                return self._with_turn(Turn(side, clue)).start(now)
            case Pick(card):
                picked = with_pick((), actor.player, card, self.open_cards(side))
                return replace(self, picks={**self.picks, side: picked})
            case Lock(card):
                if all(pick.card != card for pick in self.picks[side]):
                    raise not_picked()
                key = partner(side)
                return self._reveal(Guess(actor.player, card, key, self.keys[key][card]), now)
            case _:
                return self._end_turn("stopped", now)

    def _reveal(self, guess: Guess, now: float) -> Self:
        game = self._with_turn(replace(self.turn, guesses=(*self.turn.guesses, guess)))
        if game.phase == "guess" and guess.kind == "bystander":
            return game._end_turn("miss", now)
        if game.phase == "guess" and game.keys_done != self.keys_done:
            return game._end_turn("key_done", now)
        picks = {
            side: tuple(pick for pick in picked if pick.card != guess.card)
            for side, picked in self.picks.items()
            if game.waits_for(side)
        }
        return replace(game, picks=picks)

    def _end_turn(self, ending: Ending, now: float) -> Self:
        game = replace(self._with_turn(replace(self.turn, ending=ending)), picks={})
        if not self.turns_left:
            return game
        return replace(game, turns=(*game.turns, Turn(self._next_giver()))).start(now)

    def _next_giver(self) -> Team | None:
        if self.turns_left == 1 or self.turn.giver is None:
            return None
        return partner(self.keys_done[0] if self.keys_done else self.turn.giver)

    def _with_turn(self, turn: Turn) -> Self:
        return replace(self, turns=(*self.turns[:-1], turn))

    def _actions(self, seat: str) -> Json:
        if not self.waits_for(seat):
            return {}
        if self.phase == "clue":
            return CLUE_ACTION
        side = team_named(seat)
        actions = guessing_actions(self.picks.get(side, ()), self.open_cards(side))
        if self.phase == "guess" and self.turn.guesses:
            actions["end_turn"] = {}
        return actions

    def _refusal(self, seat: str, action: Action) -> Refusal:
        if self.phase == "over":
            return game_over()
        if seat not in TEAMS:
            return Refusal("not_your_turn", phrase("Only the two partners play."))
        if not self.waits_for(seat):
            reasons = {
                "clue": phrase("It is your partner's turn to give a clue."),
                "guess": phrase("It is your partner's turn to guess."),
                "sudden_death": phrase(
                    "You have no agents left to find. The rest is up to your partner."
                ),
            }
            return Refusal("not_your_turn", reasons[self.phase])
        if self.phase == "clue":
            return Refusal("not_allowed", phrase("The turn opens with a clue."))
        if isinstance(action, Lock):
            return not_picked()
        if self.phase == "sudden_death":
            return Refusal(
                "not_allowed", phrase("In sudden death there are no more clues or turns.")
            )
        if isinstance(action, GiveClue):
            return Refusal("not_allowed", phrase("It is your turn to guess."))
        return no_guess_yet()

    # What each seat may know

    def view(self, seat: str) -> Json:
        is_over = self.phase == "over"
        side = team_named(seat) if seat in TEAMS else None
        cards = [
            {
                "word": word,
                "found": card in self.found,
                "covered": self.is_covered(card),
                "marks": list(self.marks[card]),
                "mine": side and self.keys[side][card],
                "keys": {each: self.keys[each][card] for each in TEAMS} if is_over else None,
            }
            for card, word in enumerate(self.words)
        ]
        return {
            "phase": self.phase,
            "side": side,
            "giver": self.turn.giver,
            "cards": with_pictures(self.meanings.added_to(cards, is_over=is_over), self.pictures),
            "turn_limit": TURNS,
            "turns_left": self.turns_left,
            "agents_left": AGENTS - len(self.found),
            "my_agents_left": side and self.greens_left(side),
            "keys_done": list(self.keys_done),
            "picks": [pick.view() for each in TEAMS for pick in self.picks.get(each, ())],
            "turns": [turn.view(with_meant=is_over or seat == turn.giver) for turn in self.turns],
            "actions": self._actions(seat),
        }

    def feats(self, seat: str) -> dict[str, int]:
        played = sum(bool(turn.clue or turn.guesses or turn.ending) for turn in self.turns)
        return {"agents": len(self.found), "turns": played}

    def progress(self) -> list[Progress]:
        label = plural_phrase("%(count)s agent", "%(count)s agents", len(self.found))
        return [Progress("green", len(self.found), AGENTS, label)]

    def record(self) -> Record:
        turns = (
            (
                turn.clue.meant if turn.clue else (),
                [(guess.player, guess.card, guess.kind == "green") for guess in turn.guesses],
            )
            for turn in self.turns
        )
        return Record.of_board(self.words, self.meanings.by_card, turns)

    def chits(self) -> list[Chit]:
        last_seen_as = {guess.card: guess.kind for guess in self.guesses}
        return [
            Chit(
                word, last_seen_as.get(card, ""), card in last_seen_as, self.pictures.get(card, "")
            )
            for card, word in enumerate(self.words)
        ]

    def layout(self) -> Json:
        return {"words": list(self.words), "keys": [list(self.keys[side]) for side in TEAMS]}
