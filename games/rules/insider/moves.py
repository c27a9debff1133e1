"""Hands each move to the part of the round that it belongs to.

What is offered or refused depends on who the Master is, and never on the Insider or the word.
"""

from games.phrases import phrase
from games.rules.engine import Action, Json, Refusal
from games.rules.insider import briefing, hunt, verdict
from games.rules.insider.spec import BriefingMove, HuntMove, VerdictMove
from games.rules.insider.state import Round


def offers(state: Round, seat: str) -> Json:
    if seat not in state.players:
        return {}
    match state.phase:
        case "choosing" | "briefing":
            return briefing.offers(state, seat)
        case "hunt":
            return hunt.offers(state, seat)
        case "discussion" | "ballot":
            return verdict.offers(state, seat)
        case "over":
            return {}


def play(state: Round, seat: str, move: Action, now: float) -> Round:
    if state.phase == "over":
        raise Refusal("game_over", phrase("The match is over."))
    if seat not in state.players:
        raise Refusal("not_seated", phrase("Only the players of this match can do that."))

    is_offered = move.name in offers(state, seat)
    match state.phase:
        case "choosing" | "briefing" if isinstance(move, BriefingMove):
            if is_offered:
                return briefing.play(state, seat, move, now)
            reason = briefing.why_not(state, move)
        case "hunt" if isinstance(move, HuntMove):
            if is_offered:
                return hunt.play(state, seat, move, now)
            reason = hunt.why_not(state, seat, move)
        case "discussion" | "ballot" if isinstance(move, VerdictMove):
            if is_offered:
                return verdict.play(state, seat, move, now)
            reason = verdict.why_not(state, move)
        case _:
            reason = _wrong_time(state, move)
    raise Refusal("not_allowed", reason)


def _wrong_time(state: Round, move: Action) -> str:
    if isinstance(move, BriefingMove):
        return phrase("It is too late for that: the clock has started.")
    if isinstance(move, HuntMove):
        return (
            phrase("The word has been found.")
            if state.solve
            else phrase("The hunt has not started yet.")
        )
    return phrase("That comes after the word is found.")


def waits_for(state: Round, seat: str) -> bool:
    """Noting a suspicion is private, so it is never waited for."""
    awaited = {"set_word", "ready", "ask", "pass", "answer", "call_vote", "vote"}
    return not awaited.isdisjoint(offers(state, seat))


def expire(state: Round, now: float) -> Round:
    match state.phase:
        case "briefing":
            return hunt.begin(state, now)
        case "hunt":
            return hunt.expire(state, now)
        case "discussion" | "ballot":
            return verdict.close(state, now)
        case "choosing" | "over":
            return state
