"""Before the clock starts: players learn their roles, and say that they are ready."""

from dataclasses import replace

from games.phrases import phrase
from games.rules.engine import FREE_TEXT, Json, Refusal
from games.rules.insider import hunt
from games.rules.insider.dealing import MAX_REDEALS
from games.rules.insider.spec import BriefingMove, ChooseGuesser, Ready, Redeal, SetWord, Variations
from games.rules.insider.state import Phase, Round
from games.rules.insider.typed import typed_word


def opening_phase(variations: Variations) -> Phase:
    return "choosing" if variations.everyday_objects else "briefing"


def offers(state: Round, seat: str) -> Json:
    is_master = seat == state.cast.master
    actions: Json = {}
    if state.phase == "choosing" and is_master:
        actions["set_word"] = {"text": FREE_TEXT}
    if state.phase == "briefing" and seat not in state.done:
        actions["ready"] = {}
    if state.variations.final_guesser and is_master and seat not in state.done:
        actions["choose_guesser"] = {"seat": state.hunters}
    if state.spare_casts:
        actions["redeal"] = {}
    return actions


def why_not(state: Round, move: BriefingMove) -> str:
    match move:
        case SetWord() if state.phase == "choosing":
            return phrase("Only the Master chooses the word.")
        case SetWord():
            return phrase("The word has already been chosen.")
        case ChooseGuesser() if state.variations.final_guesser:
            return phrase(
                "Only the Master chooses the final guesser, before saying they are ready."
            )
        case ChooseGuesser():
            return phrase("This match has no final guesser.")
        case Redeal():
            return phrase(
                "A match allows %(limit)s new deals. Play this one, or end the match.",
                limit=MAX_REDEALS,
            )
        case Ready() if state.phase == "choosing":
            return phrase("Wait for the Master to choose the word.")
        case Ready():
            return phrase("You are already ready.")


def play(state: Round, seat: str, move: BriefingMove, now: float) -> Round:
    match move:
        case SetWord(text):
            cast = replace(state.cast, word=typed_word(text))
            return replace(state, cast=cast).entering("briefing", now)
        case ChooseGuesser(guesser):
            if guesser not in state.hunters:
                raise Refusal("bad_seat", phrase("Choose a player other than the Master."))
            return replace(state, cast=replace(state.cast, guesser=guesser))
        case Redeal():
            cast, *spares = state.spare_casts
            dealt = replace(state, cast=cast, spare_casts=tuple(spares), master_left_at=None)
            dealt = replace(dealt, redealt=(*state.redealt, cast.word))
            return dealt.entering(opening_phase(state.variations), now)
        case Ready():
            state = state.with_done(seat)
            if seat == state.cast.master:
                state = state.restarted(now)
            # The countdown may have run out while it waited for a shared device.
            is_time = any(ends_at <= now for ends_at in state.clocks.values())
            return hunt.begin(state, now) if state.is_all_done or is_time else state
