"""The hunt: questions and proposals, and the Master's answers."""

from dataclasses import replace

from games.phrases import phrase
from games.rules.engine import FREE_TEXT, Json, Refusal
from games.rules.insider.spec import (
    REPLIES,
    Accept,
    Answer,
    Ask,
    HuntMove,
    NameSolver,
    Pass,
    Propose,
    Reply,
)
from games.rules.insider.state import Entry, Round, Solve
from games.rules.insider.typed import typed_question, typed_word
from games.words.clues import same_word

# Counted for each player, so that nobody can fill the log and silence the rest.
MAX_ENTRIES_EACH = 60
ONLY_THE_GUESSER = phrase("In this match the word counts only from the final guesser.")


def begin(state: Round, now: float) -> Round:
    first = state.hunters[0] if state.variations.in_order else None
    return state.entering("hunt", now).with_turn(first, now)


def offers(state: Round, seat: str) -> Json:
    if seat == state.cast.master:
        return _master_offers(state)
    if state.on_turn not in (None, seat):
        return {}
    actions: Json = {"pass": {}} if state.on_turn else {}
    if _has_room_in_log(state, seat):
        actions["ask"] = {"text": FREE_TEXT}
        if seat in state.guessers:
            actions["propose"] = {"text": FREE_TEXT}
    return actions


def _master_offers(state: Round) -> Json:
    actions: Json = {"name_solver": {"seat": state.guessers}}
    if unanswered := state.unanswered:
        actions["answer"] = {"entry": unanswered, "reply": list(REPLIES)}
    if acceptable := _acceptable(state):
        actions["accept"] = {"entry": acceptable}
    return actions


def _has_room_in_log(state: Round, seat: str) -> bool:
    return sum(entry.seat == seat for entry in state.log) < MAX_ENTRIES_EACH


def _acceptable(state: Round) -> list[int]:
    guessers = state.guessers
    return [
        number for number, entry in enumerate(state.log) if entry.text and entry.seat in guessers
    ]


def why_not(state: Round, seat: str, move: HuntMove) -> str:
    if seat == state.cast.master:
        return _why_not_the_master(state, move)
    if isinstance(move, Answer | Accept | NameSolver):
        return phrase("Only the Master answers, and accepts the word.")
    if isinstance(move, Propose) and seat not in state.guessers:
        return ONLY_THE_GUESSER
    if state.on_turn == state.cast.master:
        return phrase("Wait for the Master to answer.")
    if state.on_turn not in (None, seat):
        return phrase("Questions go in order, and it is not your turn.")
    if isinstance(move, Pass):
        return phrase("This match has no turns to pass.")
    return phrase(
        "You can type %(limit)s questions and words in a match. Ask aloud or in the chat now.",
        limit=MAX_ENTRIES_EACH,
    )


def _why_not_the_master(state: Round, move: HuntMove) -> str:
    if isinstance(move, Answer):
        return phrase("Nothing is waiting for an answer.")
    if isinstance(move, Accept):
        if any(entry.text for entry in state.log):
            return ONLY_THE_GUESSER
        return phrase("Nothing has been asked or proposed yet.")
    return phrase("The Master only answers: yes, no or “I don't know”.")


def play(state: Round, seat: str, move: HuntMove, now: float) -> Round:
    match move:
        case Ask(text):
            return _entered(state, Entry(seat, "question", typed_question(text)), now)
        case Propose(text):
            return _entered(state, Entry(seat, "proposal", typed_word(text)), now)
        case Pass():
            return _turn_after(state, seat, now)
        case Answer(number, reply):
            return _answered(state, number, reply, now)
        case Accept(number):
            if number not in range(len(state.log)) or not state.log[number].text:
                raise Refusal("bad_entry", phrase("That question is not in the list."))
            return _solved(state, _solve_by(state, number), now)
        case NameSolver(solver):
            return _solved(state, Solve(solver, player=state.holders.get(solver)), now)


def expire(state: Round, now: float) -> Round:
    """After an outage several clocks may be overdue, and one that ends the round comes first."""
    clocks = state.clocks
    turn_ends_at = clocks.pop("turn", None)
    last_call = min(clocks, key=clocks.__getitem__)
    if state.on_turn and turn_ends_at is not None and max(now, turn_ends_at) < clocks[last_call]:
        return _turn_after(state, state.on_turn, now)
    return state.ended("void" if last_call == "master_away" else "timeout", now)


def _logged(state: Round, entry: Entry, now: float) -> Round:
    entry = replace(entry, player=state.holders.get(entry.seat), at=now)
    state = replace(state, log=(*state.log, entry))
    return state.with_turn(state.cast.master, now) if state.on_turn else state


def _entered(state: Round, entry: Entry, now: float) -> Round:
    """The word solves it even if it came as a question."""
    logged = _logged(state, entry, now)
    if entry.seat in state.guessers and same_word(entry.text, state.cast.word, state.language):
        return _solved(logged, _solve_by(logged, len(state.log)), now)
    return logged


def _answered(state: Round, number: int, reply: Reply, now: float) -> Round:
    if number not in state.unanswered:
        raise Refusal("bad_entry", phrase("That question is not waiting for an answer."))
    state = _with_reply(state, number, reply)
    return _turn_after(state, state.log[number].seat, now) if state.on_turn else state


def _solve_by(state: Round, number: int) -> Solve:
    return Solve(state.log[number].seat, number, state.log[number].player)


def _solved(state: Round, solve: Solve, now: float) -> Round:
    if solve.seat not in state.hunters:
        raise Refusal("bad_seat", phrase("Name a player other than the Master."))
    if solve.seat not in state.guessers:
        raise Refusal("bad_seat", ONLY_THE_GUESSER)
    if solve.entry is not None:
        state = _with_reply(state, solve.entry, "yes")
    return replace(state, solve=solve).entering("discussion", now)


def _with_reply(state: Round, number: int, reply: Reply) -> Round:
    log = list(state.log)
    log[number] = replace(log[number], reply=reply)
    return replace(state, log=tuple(log))


def _turn_after(state: Round, seat: str, now: float) -> Round:
    hunters = state.hunters
    return state.with_turn(hunters[(hunters.index(seat) + 1) % len(hunters)], now)
