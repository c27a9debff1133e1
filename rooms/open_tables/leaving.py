"""Losing a seat: by leaving, by being away or idle, or by a vote."""

from collections.abc import Iterable
from datetime import datetime

from rooms.locked_room import LockedRoom
from rooms.models import Member, Room, Stranger
from rooms.open_tables import timing
from rooms.open_tables.people import strangers_at, voters_against, votes_needed
from rooms.open_tables.seating import row_update
from rooms.selectors.identities import player_behind
from rooms.services.departures import member_depart
from rooms.services.play import match_abandon

Parting = Stranger.Parting


def stranger_dismiss(
    locked: LockedRoom, stranger: Stranger, why: str = "", moved_to: Room | None = None
) -> None:
    """Their socket closes and their page reloads. It then says why, or goes on to `moved_to`."""
    row_update(locked, stranger, parting=why, moved_to=moved_to)
    member_depart(locked, stranger.member, Member.Status.LEFT)


def table_close(locked: LockedRoom) -> None:
    if locked.is_playing:
        match_abandon(locked)
    for stranger in strangers_at(locked):
        stranger_dismiss(locked, stranger, Parting.CLOSED)


def timeout_note(locked: LockedRoom) -> None:
    """It is not held against someone who came late, guessed, or waited for a teammate to agree."""
    match, _ = locked.in_play()
    began = match.countdown_began
    on_turn = [each for each in strangers_at(locked) if each.member.seat in match.waiting_for]
    excuses = ["lock", "pick", "end_turn"] if len(on_turn) > 1 else ["lock"]
    moves = match.moves.filter(made_at__gt=began, action__type__in=excuses)
    active = set(moves.values_list("member_number", flat=True))
    for stranger in on_turn:
        if stranger.arrived_at <= began and stranger.member.number not in active:
            row_update(locked, stranger, missed_turns=stranger.missed_turns + 1)


def seats_forfeit(locked: LockedRoom) -> None:
    for stranger in strangers_at(locked):
        if stranger.missed_turns > timing.MISSED_TURNS_ALLOWED:
            stranger_dismiss(locked, stranger, Parting.IDLE)
        elif (until := seat_kept_until(locked, stranger)) and until <= locked.now:
            stranger_dismiss(locked, stranger, Parting.AWAY)
        elif len(voters_against(locked, stranger)) >= votes_needed(locked):
            member_depart(locked, stranger.member, Member.Status.KICKED)


def seat_kept_until(locked: LockedRoom, stranger: Stranger) -> datetime | None:
    member = stranger.member
    if member.is_online:
        return None
    if locked.room.is_slow:
        return _slow_seat_kept_until(locked, member)
    # After a restart everyone has been away, so the first one back starts the others' time.
    if since := locked.room.open_table.attended_since:
        return max(member.seen_at, since) + timing.AWAY
    return member.seen_at + timing.ALL_AWAY


def _slow_seat_kept_until(locked: LockedRoom, member: Member) -> datetime | None:
    """With a partner, only the turn's clock matters."""
    if not locked.is_playing or len(locked.members) > 1:
        return None
    match, game = locked.in_play()
    if game.step == 0:
        return member.seen_at + timing.FIRST_CLUE
    return match.stopped_at and max(match.stopped_at, member.seen_at) + timing.NO_PARTNER


def departures_note(locked: LockedRoom) -> None:
    """Of everyone who has gone, by whatever way."""
    stays = locked.room.open_table.stays
    gone = stays.keys() - {each.pk for each in locked.members}
    for member in _members(gone):
        row_update(locked, stays.pop(member.pk), table=None, network="")
        was_removed = member.status == Member.Status.KICKED
        if (was_removed or _has_walked_out(locked, member)) and (player := player_behind(member)):
            player.strikes.create(was_removed=was_removed, given_at=locked.now)


def _members(keys: set[int]) -> Iterable[Member]:
    return Member.objects.filter(pk__in=keys) if keys else ()


def _has_walked_out(locked: LockedRoom, member: Member) -> bool:
    """On another person, in a match that was going on."""
    if not (locked.is_playing and locked.seats_held_by(member)):
        return False
    match, _ = locked.in_play()
    was_stopped = match.stopped_at is not None and match.stopped_at < locked.now
    return not was_stopped and any(each.seat and not each.bot for each in locked.members)
