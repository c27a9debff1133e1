"""Whom a match counts for. It is settled once, as the match ends."""

from games.rules.engine import Outcome
from rooms.locked_room import LockedRoom
from rooms.models import Match, Participant


def results_store(locked: LockedRoom, match: Match, outcome: Outcome) -> None:
    seats_now = {member.pk: member.seat for member in locked.members}
    counted = _counted(locked.participants, match) if outcome.judges_seats else {}
    # Someone who came back on another device has the result of their first seat on both.
    first_seats: dict[int, str] = {}
    for each in locked.participants:
        each.is_final = seats_now.get(each.member_id) == each.seat
        if counted.get(each.member_id) is each:
            seat = first_seats.setdefault(each.member.person, each.seat)
            each.result = Participant.Result.of(outcome, seat)
        locked.writes.update(each, "is_final", "result")


def _counted(participants: list[Participant], match: Match) -> dict[int, Participant]:
    """By member: the seat that they were dealt, or else the first in which they made a move."""
    late = [each.member.number for each in participants if each.is_late]
    moves = match.moves.filter(member_number__in=late).values_list("member_number", "seat")
    moved = set(moves.distinct()) if late else set()
    counted: dict[int, Participant] = {}
    for each in participants:
        # A match that was running at the upgrade to 1.2 has moves with no seat.
        has_moved = any((each.member.number, seat) in moved for seat in (each.seat, ""))
        if has_moved or not each.is_late:
            counted.setdefault(each.member_id, each)
    return counted
