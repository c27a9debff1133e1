"""After the word is found: the discussion, the sealed ballot, and who wins."""

from collections import Counter
from dataclasses import replace
from typing import TypeVar

from games.phrases import phrase
from games.rules.engine import Json, Outcome, Refusal
from games.rules.insider.spec import CallVote, Suspect, VerdictMove, Vote
from games.rules.insider.state import Ballot, Round, Suspicion
from games.rules.insider.typed import typed_question

Choice = TypeVar("Choice", bound=Ballot | Suspicion)


def offers(state: Round, seat: str) -> Json:
    if state.phase == "ballot":
        return {} if seat in state.done else {"vote": {"seat": _suspects(state, seat)}}
    actions: Json = {} if seat in state.done else {"call_vote": {}}
    has_noted = any(note.seat == seat and not note.is_draft for note in state.suspicions)
    if state.variations.suspicions and not has_noted:
        actions["suspect"] = {"seat": _suspects(state, seat), "entry": _citable(state)}
    return actions


def _suspects(state: Round, seat: str) -> list[str]:
    return [other for other in state.hunters if other != seat]


def _citable(state: Round) -> list[int | None]:
    return [None, *range(len(state.log))]


def why_not(state: Round, move: VerdictMove) -> str:
    is_open = state.phase == "ballot"
    match move:
        case Vote():
            return (
                phrase("You have already voted.")
                if is_open
                else phrase("The vote has not started yet.")
            )
        case CallVote():
            return (
                phrase("The vote has started.")
                if is_open
                else phrase("You have already asked to vote.")
            )
        case Suspect() if state.variations.suspicions:
            return phrase("Each player notes one suspicion, during the discussion.")
        case Suspect():
            return phrase("This match has no written suspicions.")


def play(state: Round, seat: str, move: VerdictMove, now: float) -> Round:
    if isinstance(move, Suspect | Vote) and move.seat not in _suspects(state, seat):
        raise Refusal("bad_seat", phrase("Choose a player other than yourself and the Master."))
    player = state.holders.get(seat)
    match move:
        case Suspect(suspect, entry, text, draft):
            if entry not in _citable(state):
                raise Refusal("bad_entry", phrase("That question is not in the list."))
            quoted = text.strip() and typed_question(text)
            note = Suspicion(seat, suspect, entry, quoted, draft, player)
            return replace(state, suspicions=_with_own(state.suspicions, note))
        case Vote(suspect, draft):
            state = replace(state, ballots=_with_own(state.ballots, Ballot(seat, suspect, player)))
            if draft:
                return state
    state = state.with_done(seat)
    return close(state, now) if state.is_all_done else state


def _with_own(choices: tuple[Choice, ...], own: Choice) -> tuple[Choice, ...]:
    """A player's choice takes the place of their draft."""
    return (*(each for each in choices if each.seat != own.seat), own)


def close(state: Round, now: float) -> Round:
    """End the discussion or the ballot, because time is up or nobody needs more."""
    if state.phase == "discussion":
        return state.entering("ballot", now)
    return state.ended("caught" if accused(state) == state.cast.insider else "escaped", now)


def accused(state: Round) -> str | None:
    """The player with strictly the most votes, if there is one."""
    tally = Counter(ballot.suspect for ballot in state.ballots)
    most = max(tally.values(), default=0)
    leaders = [seat for seat, votes in tally.items() if votes == most]
    return leaders[0] if len(leaders) == 1 else None


def outcome(state: Round) -> Outcome | None:
    insider = frozenset({state.cast.insider})
    match state.ending:
        case "caught":
            winners = frozenset(state.players) - insider
            return Outcome(
                phrase("The Master and the Commoners win: they caught the Insider."), winners
            )
        case "escaped" if accused(state):
            return Outcome(phrase("The Insider wins: the vote accused someone else."), insider)
        case "escaped":
            return Outcome(phrase("The Insider wins: the vote singled nobody out."), insider)
        case "timeout":
            return Outcome(phrase("Everyone loses: time ran out before the word was found."))
        case "void":
            return Outcome(phrase("Nobody wins: the Master was gone for a minute."), is_draw=True)
        case None:
            return None
