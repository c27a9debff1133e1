"""A round of Insider at one moment, secrets included."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from games.rules.clocks import PASSING_SECONDS, due
from games.rules.insider.dealing import Cast
from games.rules.insider.spec import Reply, Variations

Phase = Literal["choosing", "briefing", "hunt", "discussion", "ballot", "over"]
Clock = Literal["briefing", "hunt", "turn", "master_away", "discussion", "ballot"]
Ending = Literal["caught", "escaped", "timeout", "void"]
Role = Literal["master", "insider", "commoner"]

BRIEFING_SECONDS = 30
HUNT_SECONDS = 300
SHORT_HUNT_SECONDS = 180
TURN_SECONDS = 20
MASTER_AWAY_SECONDS = 60
DISCUSSION_SECONDS = 120
BALLOT_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the public log. Its text is empty once it has been erased."""

    seat: str
    kind: Literal["question", "proposal"]
    text: str
    reply: Reply | None = None
    player: int | None = None  # Here and below: who held the seat then. Version 1.0 did not say.
    at: float | None = None  # Version 1.1 did not say.


@dataclass(frozen=True, slots=True)
class Solve:
    seat: str
    entry: int | None = None  # None when the word was said aloud.
    player: int | None = None


@dataclass(frozen=True, slots=True)
class Suspicion:
    seat: str
    suspect: str
    entry: int | None
    text: str
    is_draft: bool = False
    player: int | None = None


@dataclass(frozen=True, slots=True)
class Ballot:
    seat: str
    suspect: str
    player: int | None = None


@dataclass(frozen=True, slots=True)
class Round:
    players: tuple[str, ...]
    language: str
    variations: Variations
    cast: Cast
    spare_casts: tuple[Cast, ...]
    phase: Phase
    word_list: str = ""  # Its name in the room's memory. Empty when the Master types the word.
    redealt: tuple[str, ...] = ()  # The word that each new deal brought.
    step: int = 0  # Rises only with the phase, so moves made together never go stale.
    done: tuple[str, ...] = ()  # Who is ready, has asked to vote, or has voted, by phase.
    log: tuple[Entry, ...] = ()
    on_turn: str | None = None  # With questions in order: who asks next, or the Master.
    solve: Solve | None = None
    suspicions: tuple[Suspicion, ...] = ()
    ballots: tuple[Ballot, ...] = ()  # A draft, until its seat is in `done`.
    ending: Ending | None = None
    phase_ends_at: float | None = None
    turn_ends_at: float | None = None
    master_left_at: float | None = None
    holders: dict[str, int] = field(default_factory=dict)  # Each seat's latest player.
    passes: int = 0  # As in Setup.
    shows_meaning: bool = True
    paused_at: float | None = None  # Since when every player has been away.
    sharers: tuple[str, ...] = ()  # Until the hunt: the seats on shared devices that are there.

    def role(self, seat: str) -> Role:
        if seat == self.cast.master:
            return "master"
        return "insider" if seat == self.cast.insider else "commoner"

    @property
    def hunters(self) -> list[str]:
        """Everyone but the Master."""
        return [seat for seat in self.players if seat != self.cast.master]

    @property
    def guessers(self) -> list[str]:
        """Those from whom the word counts."""
        return [self.cast.guesser] if self.variations.final_guesser else self.hunters

    @property
    def unanswered(self) -> list[int]:
        return [number for number, entry in enumerate(self.log) if entry.reply is None]

    @property
    def is_all_done(self) -> bool:
        return len(self.done) == len(self.players)

    @property
    def is_briefing_sharers(self) -> bool:
        """They see their roles one after another, so no countdown may cut them short."""
        return self.phase == "briefing" and not set(self.sharers) <= set(self.done)

    @property
    def clocks(self) -> dict[Clock, float]:
        """When each running clock ends. On a tie, the first listed is the one that counts."""
        if self.phase == "choosing" or self.phase == "over" or self.phase_ends_at is None:
            return {}
        if self.paused_at is not None or self.is_briefing_sharers:
            return {}
        clocks: dict[Clock, float] = {self.phase: self.phase_ends_at}
        if self.phase == "hunt" and self.master_left_at is not None:
            clocks["master_away"] = self.master_left_at + MASTER_AWAY_SECONDS
        if self.turn_ends_at is not None:
            clocks["turn"] = self.turn_ends_at
        return clocks

    @property
    def clock(self) -> Clock | None:
        """The clock that ends first."""
        clocks = self.clocks
        return min(clocks, key=clocks.__getitem__, default=None)

    def is_holders(self, choice: Ballot | Suspicion) -> bool:
        """Whether it was made by the player who has its seat now."""
        return choice.player in (None, self.holders.get(choice.seat))

    def with_holders(self, holders: Mapping[str, int]) -> Self:
        """A draft leaves with the player who made it."""
        state = replace(self, holders={**self.holders, **holders})
        if self.phase == "discussion":
            notes = (
                each for each in self.suspicions if state.is_holders(each) or not each.is_draft
            )
            return replace(state, suspicions=tuple(notes))
        ballots = (
            each for each in self.ballots if state.is_holders(each) or each.seat in self.done
        )
        return replace(state, ballots=tuple(ballots))

    def with_sharers(self, seats: Collection[str], now: float) -> Self:
        """A device that goes in the middle of its briefing has a whole countdown to come back."""
        if self.phase not in ("choosing", "briefing"):
            return self
        state = replace(self, sharers=tuple(seat for seat in self.players if seat in seats))
        has_gone = self.is_briefing_sharers and not state.is_briefing_sharers
        return state.restarted(now) if has_gone else state

    def paused(self, now: float) -> Self:
        return replace(self, paused_at=now) if self.paused_at is None else self

    def resumed(self, now: float) -> Self:
        """With as much time on every clock as there was at the pause."""
        if self.paused_at is None:
            return self
        pause = now - self.paused_at

        def later(moment: float | None) -> float | None:
            return None if moment is None else moment + pause

        return replace(
            self,
            paused_at=None,
            phase_ends_at=later(self.phase_ends_at),
            turn_ends_at=later(self.turn_ends_at),
            master_left_at=later(self.master_left_at),
        )

    @property
    def _one_pass(self) -> int:
        return PASSING_SECONDS if self.passes else 0

    def with_done(self, seat: str) -> Self:
        return replace(self, done=(*self.done, seat))

    def with_turn(self, seat: str | None, now: float) -> Self:
        """Only an asker's turn is timed: the Master answers at leisure."""
        seconds = TURN_SECONDS + self._one_pass if seat in self.hunters else None
        return replace(self, on_turn=seat, turn_ends_at=due(now, seconds))

    def entering(self, phase: Phase, now: float) -> Self:
        return replace(self, phase=phase, step=self.step + 1, done=(), on_turn=None).restarted(now)

    def ended(self, ending: Ending, now: float) -> Self:
        return replace(self.entering("over", now), ending=ending)

    def restarted(self, now: float) -> Self:
        """With every clock of this phase running from now."""
        lap = self.passes * PASSING_SECONDS
        hunt = SHORT_HUNT_SECONDS if self.variations.short_hunt else HUNT_SECONDS
        seconds = {
            "briefing": BRIEFING_SECONDS if self.cast.master in self.done else None,
            "hunt": hunt + self._one_pass,
            "discussion": DISCUSSION_SECONDS + (lap if self.variations.suspicions else 0),
            "ballot": BALLOT_SECONDS + lap,
        }
        return replace(
            self.with_turn(self.on_turn, now),
            phase_ends_at=due(now, seconds.get(self.phase)),
            master_left_at=None if self.master_left_at is None else now,
        )
