"""Turns going round: who leads and who sits out, and what people would like to play next."""

from games.phrases import phrase
from games.rules.engine import Refusal
from games.rules.lineups import NEXT, PASS, holder_of, line_for, pass_lead, relieve
from games.rules.registry import GAMES
from rooms.locked_room import LockedRoom
from rooms.models import Match, Member
from rooms.selectors.turns import is_leading, is_rotating, leads, lineup_rotated, people_there
from rooms.services.seating import places_set, stand_ins_relieve


def turns_go_round(locked: LockedRoom, match: Match) -> None:
    """As a match ends, so that the lobby shows it. One that was called off was nobody's turn."""
    if is_rotating(locked) and not match.is_abandoned:
        places_set(locked, lineup_rotated(locked))
    else:
        stand_ins_relieve(locked)


def turns_note(locked: LockedRoom) -> None:
    """At a deal: who has had their turn, who has passed it, and who is still waiting."""
    match, _ = locked.in_play()
    there, has_leads = people_there(locked), bool(leads(locked))
    for member in (each for each in locked.members if each.is_person):
        has_turn = is_leading(locked, member) if has_leads else bool(member.place)
        after: dict[str, object] = {"suggestion": ""}
        if has_turn or member.wish == PASS:
            after |= {"wish": "", "waits_from": match.number + 1} if has_leads else {"wish": ""}
        if member.number in there and not member.place:
            after["sat_out"] = member.sat_out + 1
        if changes := {name: new for name, new in after.items() if new != getattr(member, name)}:
            locked.update_member(member, **changes)


def wish_make(locked: LockedRoom, member: Member, wish: str) -> None:
    """During a match it is kept for the end. In the lobby it acts at once, where it can."""
    if locked.room.is_hall:  # It stands for every round.
        locked.update_member(member, wish=wish)
        return
    if not is_rotating(locked):
        raise Refusal("not_allowed", phrase("Players don't take turns at the seats in this room."))
    is_queued = not member.place and (member.is_queued or wish == NEXT)
    locked.update_member(member, wish=wish, is_queued=is_queued)
    if locked.is_playing or not member.place:
        return
    if wish == NEXT:
        _lead_now(locked, member)
    elif wish == PASS:
        _give_way(locked, member)


def _lead_now(locked: LockedRoom, member: Member) -> None:
    places, people = locked.room.spec.places, people_there(locked)
    for lead in leads(locked):
        holder = holder_of(locked.lineup, lead)
        if holder is None or member.number not in line_for(lead, places, locked.lineup, people):
            continue
        has_chosen = holder in people and people[holder].wish == NEXT
        if not (has_chosen or locked.member(holder).bot):
            places_set(locked, pass_lead(locked.lineup, lead, [member.number]))


def _give_way(locked: LockedRoom, member: Member) -> None:
    places, people = locked.room.spec.places, people_there(locked)
    if lead := next((each for each in leads(locked) if each.key == member.place), None):
        line = line_for(lead, places, locked.lineup, people)
        willing = [each for each in line if people[each].wish != PASS]
        if not willing:
            raise Refusal("not_allowed", phrase("Nobody else on your team can take this turn."))
        places_set(locked, pass_lead(locked.lineup, lead, willing))
    elif not leads(locked):
        places_set(locked, relieve(locked.lineup, [member.number], people))


def game_suggest(locked: LockedRoom, member: Member, game: str | None) -> None:
    if game is not None and game not in GAMES:
        raise Refusal("bad_setting", phrase("The games are: %(games)s.", games=", ".join(GAMES)))
    locked.update_member(member, suggestion=game or "")
