"""What a seat may know. Only `you` and `actions` differ from one seat to the next.

Players are named by seat, log entries by their index in `log`, and times are epoch seconds.
A `player` is the number of the member who held the seat at the time. Where that is not known, as
in a round that version 1.0 stored, `player`, `at` and `voters` are left out.

    phase         "choosing" (the Master types the word) | "briefing" | "hunt" | "discussion"
                  | "ballot" | "over"
    variations    {in_order, final_guesser, short_hunt, everyday_objects, suspicions}: booleans
    players       every seat, in order
    master        a seat
    guesser       the one final guesser, or null
    redeals       how many new deals there have been
    redeals_left  how many more there can be
    done          who is ready (briefing), has asked to vote (discussion) or has voted (ballot)
    on_turn       with questions in order, the asker or the Master who must answer; else null
    ends_at       {clock: time} for each one running: "briefing", "hunt", "discussion" or
                  "ballot", and beside "hunt" maybe "turn" and "master_away"
    paused        every player is away, so no clock is running
    clock         the key of `ends_at` that the match's deadline counts, or null
    log           [{seat, player, at, kind: "question" | "proposal", text, reply}], where the
                  reply is "yes", "no", "unknown", or null while unanswered. The text is empty
                  if it was deleted, or was a muted player's miss.
    solve         null, then {seat, player, entry}; the entry is null if the word was said aloud
    word          null until it is solved or the round is over
    meaning       of a word from a player's own list, and in `you` too. It is there only beside
                  the word, and only if the room shows meanings or the round is over.
    limits        {word, question}: the most characters that can be typed
    you           null for a spectator, else {role, word, vote, suspicion}, to keep off the open
                  screen; the role is "master", "insider" or "commoner", whose word is null
    reveal        null until the round is over, then
                  {ending: "caught" | "escaped" | "timeout" | "void", roles: {seat: role},
                   votes: {seat: seat, or null to abstain; empty if there was no ballot},
                   voters: {seat: player}, accused: seat or null,
                   suspicions: [{seat, player, suspect, entry, text}]}
    actions       before the hunt: set_word {text}, choose_guesser {seat}, ready, redeal
                  hunt: ask {text}, propose {text}, pass, and for the Master
                  answer {entry, reply}, accept {entry}, name_solver {seat}
                  discussion: call_vote, suspect {seat, entry or null, and optionally text}
                  ballot: vote {seat}
                  With `draft: true`, a suspicion or a vote stays on offer, shows only in `you`,
                  and counts if its phase ends before it is sent again without.
"""

from dataclasses import asdict

from games.rules.engine import Json
from games.rules.insider.moves import offers
from games.rules.insider.state import Entry, Round, Solve, Suspicion
from games.rules.insider.typed import MAX_QUESTION_LENGTH, MAX_WORD_LENGTH
from games.rules.insider.verdict import accused


def view(state: Round, seat: str) -> Json:
    solve, is_over = state.solve, state.phase == "over"
    return {
        "phase": state.phase,
        "variations": asdict(state.variations),
        "players": list(state.players),
        "master": state.cast.master,
        "guesser": state.cast.guesser if state.variations.final_guesser else None,
        "redeals": len(state.redealt),
        "redeals_left": len(state.spare_casts),
        "done": [each for each in state.players if each in state.done],
        "on_turn": state.on_turn,
        "ends_at": state.clocks,
        "paused": state.paused_at is not None,
        "clock": state.clock,
        "log": [_entry(entry) for entry in state.log],
        "solve": solve and {**_author(solve), "entry": solve.entry},
        "word": state.cast.word if solve or is_over else None,
        **(_meaning(state) if solve or is_over else {}),
        "limits": {"word": MAX_WORD_LENGTH, "question": MAX_QUESTION_LENGTH},
        "you": _you(state, seat) if seat in state.players else None,
        "reveal": _reveal(state) if is_over else None,
        "actions": offers(state, seat),
    }


def _you(state: Round, seat: str) -> Json:
    role = state.role(seat)
    votes = [each for each in state.ballots if each.seat == seat and state.is_holders(each)]
    notes = [each for each in state.suspicions if each.seat == seat and state.is_holders(each)]
    return {
        "role": role,
        "word": state.cast.word if state.cast.word and role != "commoner" else None,
        **(_meaning(state) if role != "commoner" else {}),
        "vote": votes[0].suspect if votes else None,
        "suspicion": _note(notes[0]) if notes else None,
    }


def _meaning(state: Round) -> Json:
    is_shown = state.cast.meaning and (state.shows_meaning or state.phase == "over")
    return {"meaning": state.cast.meaning} if is_shown else {}


def _reveal(state: Round) -> Json:
    voters = state.players if state.solve else ()
    known_voters = {each.seat: each.player for each in state.ballots if each.player}
    return {
        "ending": state.ending,
        "roles": {seat: state.role(seat) for seat in state.players},
        "votes": {seat: _vote_of(state, seat) for seat in voters},
        **({"voters": known_voters} if known_voters else {}),
        "accused": accused(state),
        "suspicions": [_note(note) for note in state.suspicions],
    }


def _vote_of(state: Round, seat: str) -> str | None:
    return next((ballot.suspect for ballot in state.ballots if ballot.seat == seat), None)


def _entry(entry: Entry) -> Json:
    said = {**_author(entry), "kind": entry.kind, "text": entry.text, "reply": entry.reply}
    return {**said, "at": entry.at} if entry.player and entry.at else said


def _note(note: Suspicion) -> Json:
    return {**_author(note), "suspect": note.suspect, "entry": note.entry, "text": note.text}


def _author(deed: Entry | Solve | Suspicion) -> Json:
    return {"seat": deed.seat, "player": deed.player} if deed.player else {"seat": deed.seat}
