"""Keeping a player's text from the others: when they are muted, or when it is deleted."""

from collections.abc import Collection
from dataclasses import replace

import msgspec

from games.phrases import phrase
from games.rules.engine import Action, Refusal
from games.rules.insider import hunt, moves
from games.rules.insider.spec import Answer, Ask, Propose, Suspect
from games.rules.insider.state import Round


def play_muted(state: Round, seat: str, move: Action, now: float) -> Round:
    """They can still find the word, but any other proposal is logged without its text."""
    if isinstance(move, Ask):
        reason = phrase("You are muted, so you can't type questions. You can propose the word.")
        raise Refusal("muted", reason)
    if isinstance(move, Suspect):
        move = msgspec.structs.replace(move, text="")
    played = moves.play(state, seat, move, now)
    is_miss = isinstance(move, Propose) and not played.solve
    return _without_entry(played, len(state.log), now) if is_miss else played


def erased(state: Round, players: Collection[int], now: float, at: float | None) -> Round:
    for number, entry in enumerate(state.log):
        if entry.player in players and at in (None, entry.at):
            state = _without_entry(state, number, state.paused_at or now)
    if at is not None:
        return state
    notes = (replace(n, text="") if n.player in players else n for n in state.suspicions)
    return replace(state, suspicions=tuple(notes))


def _without_entry(state: Round, number: int, now: float) -> Round:
    """It keeps its number, since moves name entries by them. The Master need not answer it."""
    if state.phase == "hunt" and number in state.unanswered:
        state = hunt.play(state, state.cast.master, Answer(number, "unknown"), now)
    log = list(state.log)
    log[number] = replace(log[number], text="")
    return replace(state, log=tuple(log))
