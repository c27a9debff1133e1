"""Insider: everyone hunts for a word, then for the player who knew it all along."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar, Self

from games.phrases import phrase
from games.rules.engine import (
    Action,
    Actor,
    Chit,
    Deal,
    Engine,
    Json,
    Line,
    Memory,
    Outcome,
    Refusal,
    Seat,
    Setup,
    Spec,
)
from games.rules.insider import erasing, moves, verdict
from games.rules.insider.briefing import opening_phase
from games.rules.insider.dealing import MAX_REDEALS, draw_cast, draw_words, strike_off, word_list
from games.rules.insider.spec import MAX_PLAYERS, MIN_PLAYERS, PLAYER, SPEC, SWITCHES, Variations
from games.rules.insider.state import Round
from games.rules.insider.view import view
from games.rules.records import JudgedGuess, Miss, Progress, Record

ROLE_NAMES = {
    "master": phrase("Master"),
    "insider": phrase("Insider"),
    "commoner": phrase("Commoner"),
}
# How many of a round's four steps are done, and what is going on.
STEPS = {
    "choosing": (0, phrase("Getting ready")),
    "briefing": (0, phrase("Getting ready")),
    "hunt": (1, phrase("Looking for the word")),
    "discussion": (2, phrase("Looking for the Insider")),
    "ballot": (3, phrase("Voting")),
    "over": (4, phrase("Finished")),
}


@dataclass(frozen=True)
class Insider(Engine):
    spec: ClassVar[Spec] = SPEC

    state: Round

    @classmethod
    def deal(cls, setup: Setup, rng: Random) -> Deal[Self]:
        if not MIN_PLAYERS <= len(setup.lineup) <= MAX_PLAYERS:
            raise Refusal("not_ready", PLAYER.rule)
        seating = {player: f"seat-{number}" for number, player in enumerate(setup.lineup, 1)}
        players = tuple(seating.values())
        variations = Variations(**{s.key: bool(setup.options.get(s.key)) for s in SWITCHES})

        list_name, words = "", [""] * (1 + MAX_REDEALS)
        memory: Memory = {}
        if not variations.everyday_objects:
            list_name, listed = word_list(setup)
            seen = setup.memory.get(list_name, ())
            words = draw_words(listed, seen, rng, setup.pack.dealt_first)
            memory = {list_name: strike_off(seen, words[:1])}
        meanings = {card.word: card.meaning for card in setup.pack.cards if card.meaning}
        cast, *spares = (draw_cast(players, word, meanings.get(word, ""), rng) for word in words)
        state = Round(
            players=players,
            language=setup.pack.language,
            variations=variations,
            cast=cast,
            spare_casts=tuple(spares),
            phase=opening_phase(variations),
            word_list=list_name,
            passes=setup.passes,
            shows_meaning=setup.shows_meanings,
        )
        return Deal(cls(state), seating, memory)

    @property
    def word_language(self) -> str:
        return self.state.language

    @property
    def seats(self) -> tuple[Seat, ...]:
        # Each seat's role is a secret of its own, so nobody can move to see a second one.
        return tuple(
            Seat(
                key,
                phrase("Player %(number)s", number=number),
                PLAYER.key,
                secrets=frozenset({key}),
            )
            for number, key in enumerate(self.state.players, 1)
        )

    @property
    def step(self) -> int:
        return self.state.step

    @property
    def deadline(self) -> float | None:
        return min(self.state.clocks.values(), default=None)

    @property
    def outcome(self) -> Outcome | None:
        return verdict.outcome(self.state)

    @property
    def is_void(self) -> bool:
        return self.state.ending == "void"

    def waits_for(self, seat: str) -> bool:
        return moves.waits_for(self.state, seat)

    @property
    def awaited(self) -> list[list[str]]:
        """Only those whose part is public, since waiting for another could expose a role."""
        state = self.state
        if not self._is_word_secret or state.cast.master in state.done:
            return []
        has_guesser = state.phase == "hunt" and state.variations.final_guesser
        return [[state.cast.master], *([[state.cast.guesser]] if has_guesser else [])]

    @property
    def passing_order(self) -> list[str]:
        """Seat order. The Master, if on the device, has it while all may talk."""
        state = self.state
        if state.on_turn:
            return [state.on_turn]
        if state.phase == "hunt":
            askers = sorted(state.hunters, key=lambda seat: seat not in state.guessers)
            return [state.cast.master, *askers]
        waiting = super().passing_order
        if state.phase == "discussion" and not state.variations.suspicions:
            waiting.sort(key=lambda seat: seat != state.cast.master)
        return waiting

    def may_chat(self, seat: str) -> bool:
        return seat != self.state.cast.master or not self._is_word_secret

    @property
    def _is_word_secret(self) -> bool:
        return self.state.phase in ("choosing", "briefing", "hunt")

    def start(self, now: float) -> Self:
        return replace(self, state=self.state.resumed(now).restarted(now))

    def apply(self, actor: Actor, action: Action, now: float) -> Self:
        play = erasing.play_muted if actor.is_muted else moves.play
        return replace(self, state=play(self.state.resumed(now), actor.seat, action, now))

    def expire(self, now: float) -> Self:
        return replace(self, state=moves.expire(self.state, now))

    def attend(self, present: Collection[str], now: float) -> Self:
        """Only the Master's absence is noted, or everyone's: any other could expose a role."""
        state = self.state.resumed(now) if present else self.state.paused(now)
        is_away, was_away = state.cast.master not in present, state.master_left_at is not None
        if is_away != was_away and self._is_word_secret:
            state = replace(state, master_left_at=now if is_away else None)
        return replace(self, state=state)

    def sharing(self, seats: Collection[str], now: float) -> Self:
        return replace(self, state=self.state.with_sharers(seats, now))

    def seated(self, holders: Mapping[str, int]) -> Self:
        return replace(self, state=self.state.with_holders(holders))

    def lines(self) -> list[Line]:
        log = self.state.log
        return [Line(e.player, e.text, e.at) for e in log if e.text and e.player and e.at]

    def erase(self, players: Collection[int], now: float, at: float | None = None) -> Self:
        return replace(self, state=erasing.erased(self.state, players, now, at))

    def remember(self, memory: Memory) -> Memory:
        """Spare words are struck off only now, when it is known which of them were played."""
        name, redealt = self.state.word_list, self.state.redealt
        return {name: strike_off(memory.get(name, ()), redealt)} if name and redealt else {}

    def view(self, seat: str) -> Json:
        return view(self.state, seat)

    def role(self, seat: str) -> str:
        return ROLE_NAMES[self.state.role(seat)]

    def progress(self) -> list[Progress]:
        done, label = STEPS[self.state.phase]
        return [Progress("green", done, STEPS["over"][0], label)]

    def record(self) -> Record:
        """The word is mistaken each time that something else is proposed for it."""
        state, word, solve = self.state, self.state.cast.word, self.state.solve
        guesses = [
            JudgedGuess(entry.player, word, False)
            for number, entry in enumerate(state.log)
            if entry.kind == "proposal" and not (solve and solve.entry == number)
        ]
        guesses += [JudgedGuess(solve.player, word, True)] if solve else []
        missed = (Miss(word),) if state.ending == "timeout" else ()
        return Record({word: state.cast.meaning}, (word,), missed, tuple(guesses))

    def chits(self) -> list[Chit]:
        return [Chit(self.state.cast.word)] if self.state.cast.word else []

    def layout(self) -> Json:
        state = self.state
        return {"word": state.cast.word, "roles": [state.role(seat) for seat in state.players]}
