"""Losing a seat: by leaving, by being away or idle, or by a vote."""

from datetime import datetime

from rooms.locked_room import LockedRoom
from rooms.models import Member, Room, Stranger
from rooms.open_tables import timing
from rooms.open_tables.people import (
    away_since,
    is_there,
    strangers_at,
    voters_against,
    votes_needed,
)
from rooms.open_tables.tables import row_update
from rooms.selectors.identities import player_behind
from rooms.services.clocks import pause_end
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
            match = locked.room.match
            has_seen_it = match is None or match.started_at <= stranger.member.seen_at
            stranger_dismiss(locked, stranger, Parting.AWAY if has_seen_it else Parting.ABSENT)
        elif len(voters_against(locked, stranger)) >= votes_needed(locked):
            member_depart(locked, stranger.member, Member.Status.KICKED)


def seat_kept_until(locked: LockedRoom, stranger: Stranger) -> datetime | None:
    member = stranger.member
    if member.is_online:
        return None
    if locked.room.is_slow:
        return _slow_seat_kept_until(locked, member)
    is_attended = locked.room.open_table.attended_since is not None
    return away_since(locked, member) + (timing.AWAY if is_attended else timing.ALL_AWAY)


def _slow_seat_kept_until(locked: LockedRoom, member: Member) -> datetime | None:
    """With a partner, only the turn's clock matters."""
    if not locked.is_playing or len(locked.members) > 1:
        return None
    match, game = locked.in_play()
    if match.is_paused:
        return None
    if game.step == 0:
        return member.seen_at + timing.FIRST_CLUE
    return match.stopped_at and max(match.stopped_at, member.seen_at) + timing.NO_PARTNER


def departures_note(locked: LockedRoom) -> None:
    """Of everyone who has gone, by whatever way."""
    stays = locked.room.open_table.stays
    for key in stays.keys() - {each.pk for each in locked.members}:
        stranger, member = stays.pop(key), Member.objects.get(pk=key)
        row_update(locked, stranger, table=None, network="")
        was_removed = member.status == Member.Status.KICKED
        has_walked_out = stranger.parting != Parting.ABSENT and _leaves_a_person(locked, member)
        if (was_removed or has_walked_out) and (player := player_behind(member)):
            player.strikes.create(was_removed=was_removed, given_at=locked.now)
        if _is_pausing(locked, member):
            pause_end(locked)


def _leaves_a_person(locked: LockedRoom, member: Member) -> bool:
    """One who is still there, in a match that nothing but the leaver had stopped."""
    if not (locked.is_playing and locked.seats_held_by(member)):
        return False
    match, _ = locked.in_play()
    if match.stopped_at and match.stopped_at < locked.now and not _is_pausing(locked, member):
        return False
    return any(each.member.seat and is_there(locked, each) for each in strangers_at(locked))


def _is_pausing(locked: LockedRoom, member: Member) -> bool:
    match = locked.room.match
    return match is not None and match.is_paused and member.number in match.interrupted_by
