"""Guessing by a team, which a room may ask to agree first."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, Self

from games.phrases import plural_phrase
from games.rules.engine import Action, Actor, Engine, Json, Refusal, Voter
from games.rules.guessing import Lock, Mark, Pick, Picks, with_pick, without_card


@dataclass(frozen=True, slots=True)
class Vote:
    """The guessers on turn whose picks count, and what they have picked."""

    voters: tuple[int, ...]
    picks: Picks
    stops: tuple[int, ...]

    @property
    def needed(self) -> int:
        return len(self.voters) // 2 + 1

    @property
    def leading(self) -> Mark | None:
        """The first pick of the card that has more than any other, and more than End turn."""
        counts = Counter(pick.card for pick in self.picks)
        match counts.most_common(2):
            case [(_, most), (_, second)] if most == second:
                return None
            case [(card, most), *_] if most > len(self.stops):
                return next(pick for pick in self.picks if pick.card == card)
        return None

    def is_for(self, card: int) -> bool:
        return sum(pick.card == card for pick in self.picks) >= self.needed

    def view(self) -> Json:
        return {"voters": list(self.voters), "needed": self.needed, "end_turn": list(self.stops)}


@dataclass(frozen=True, kw_only=True)
class TeamGuessing(Engine):
    """Picks, locks and End turn, for a game in which several people guess for one team."""

    picks: Picks = ()
    stops: tuple[int, ...] = ()  # The players who have picked End turn.
    voters: tuple[Voter, ...] = ()  # Empty unless the room needs a majority.

    @property
    def unrevealed(self) -> tuple[int, ...]:
        raise NotImplementedError

    @property
    def is_guessing(self) -> bool:
        raise NotImplementedError

    def _reveal(self, guess: Mark, now: float) -> Self:
        raise NotImplementedError

    def _end_turn(self, ending: Literal["stopped", "timeout"], now: float) -> Self:
        raise NotImplementedError

    def voting(self, voters: Sequence[Voter]) -> Self:
        return replace(self, voters=tuple(voters), stops=self.stops if voters else ())

    @property
    def recount_at(self) -> float | None:
        return min((each.counts_until for each in self.voters if each.counts_until), default=None)

    @cached_property
    def vote(self) -> Vote | None:
        """If the whole team is away, the picks that it left behind still count."""
        team = [each for each in self.voters if self.waits_for(each.seat)]
        if not (team and self.is_guessing):
            return None
        voters = tuple(each.player for each in [each for each in team if each.is_there] or team)
        return Vote(
            voters,
            tuple(pick for pick in self.picks if pick.player in voters),
            tuple(player for player in self.stops if player in voters),
        )

    def _after_guesser(self, actor: Actor, action: Action, now: float) -> Self:
        """A bot needs no majority: it decides only once no person is left to."""
        vote = None if actor.is_bot else self.vote
        match action:
            case Pick(card):
                return self._with_pick(actor.player, card)
            case Lock(card):
                remaining = without_card(self.picks, card)
                if vote and not vote.is_for(card):
                    raise _no_majority(vote)
                game = self._without_picks() if vote else replace(self, picks=remaining)
                return game._reveal(Mark(actor.player, card), now)
        game = self._with_pick(actor.player, None)
        game = replace(game, stops=(*game.stops, actor.player))
        if vote and game.vote and len(game.vote.stops) < vote.needed:
            return game
        return self._end_turn("stopped", now)

    def _timed_out(self, now: float) -> Self:
        if not (guess := self.vote and self.vote.leading):
            return self._end_turn("timeout", now)
        game = self._without_picks()._reveal(guess, now)
        return game._end_turn("timeout", now) if game.is_guessing else game

    def _with_pick(self, player: int, card: int | None) -> Self:
        return replace(
            self,
            picks=with_pick(self.picks, player, card, self.unrevealed),
            stops=tuple(each for each in self.stops if each != player),
        )

    def _without_picks(self) -> Self:
        """Each guess has a vote of its own, or the clock would lock a pick that was outvoted."""
        return replace(self, picks=(), stops=())

    def _as_agreed(self, actions: Json) -> Json:
        """These actions, with a lock only for a card that the team has agreed on."""
        if not (self.vote and "lock" in actions):
            return actions
        agreed = list(filter(self.vote.is_for, actions["lock"]["card"]))
        others = {name: fields for name, fields in actions.items() if name != "lock"}
        return {**others, "lock": {"card": agreed}} if agreed else others

    def _picks_view(self) -> Json:
        picks = {"picks": [pick.view() for pick in self.picks]}
        return {**picks, "majority": self.vote.view()} if self.vote else picks


def _no_majority(vote: Vote) -> Refusal:
    reason = plural_phrase(
        "%(count)s guesser must pick that card before it can be locked.",
        "%(count)s guessers must pick that card before it can be locked.",
        vote.needed,
    )
    return Refusal("no_majority", reason)
