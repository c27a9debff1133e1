"""What the host and helpers can do while an event runs."""

from datetime import timedelta

from games.phrases import phrase
from games.rules.engine import SPECTATOR, Refusal
from rooms.events.latecomers import party_seat, people_withdraw
from rooms.events.locked_event import LockedEvent
from rooms.events.rounds import (
    MAX_ROUNDS,
    event_store,
    round_close,
    round_end,
    stage_between_rounds,
)
from rooms.events.selectors import plays
from rooms.locked_room import Part
from rooms.models import Event, Match, Member
from rooms.models.event import MAX_ANNOUNCEMENT_LENGTH
from rooms.selectors.devices import on_devices_of
from rooms.selectors.filtering import clean_text
from rooms.selectors.order import device_owner, keeps_order
from rooms.selectors.seats import ONLY_WATCHES
from rooms.services.play import game_attend, match_interrupt
from rooms.services.seating import member_stand

Stage = Event.Stage

MINUTES = range(1, 61)
MORE_TIME = timedelta(minutes=1)
PLAYING = "playing"  # The hall's one seat, for those who are not at a table just now.
_NO_ROUND = phrase("No round is being played.")


def event_plan(locked: LockedEvent, *, rounds: int, minutes: int) -> None:
    """With no more rounds than have been played, it goes on to the podium."""
    event = locked.event
    if not max(1, event.round) <= rounds <= MAX_ROUNDS:
        reason = phrase(
            "Choose from %(least)s to %(most)s rounds.", least=max(1, event.round), most=MAX_ROUNDS
        )
        raise Refusal("bad_setting", reason)
    if minutes not in MINUTES:
        raise Refusal("bad_setting", phrase("A round lasts from 1 to 60 minutes."))
    event.rounds, event.minutes = rounds, minutes
    if not event.is_in_a_round:
        event.stage = stage_between_rounds(event)
    _tell_everyone(locked)


def event_end(locked: LockedEvent) -> None:
    """Go on to the podium. The planned rounds stay, for when it is run again."""
    if locked.event.is_in_a_round:
        raise Refusal("stale", phrase("That round has already begun."))
    if locked.event.stage == Stage.STANDINGS:
        locked.event.stage = Stage.PODIUM
        event_store(locked)


def round_pause(locked: LockedEvent, *, is_paused: bool) -> None:
    """The round's clock stops with every table's, and each goes on with the time that it had."""
    event = _running(locked)
    if is_paused == bool(event.paused_at):
        return
    event.ends_at = locked.now + locked.time_left
    event.paused_at = locked.now if is_paused else None
    event.save()
    how = Match.Interruption.PAUSE if is_paused else Match.Interruption.RESUMPTION
    for each in locked.tables:
        with locked.table_locked(each.room.pk) as table:
            table.changed |= Part.ROOM
            if table.is_playing:
                match_interrupt(table, how)
                game_attend(table)
    event_store(locked)


def round_extend(locked: LockedEvent) -> None:
    event = _running(locked)
    left = min(max(locked.time_left, timedelta()) + MORE_TIME, timedelta(minutes=max(MINUTES)))
    event.ends_at = (event.paused_at or locked.now) + left
    _tell_everyone(locked)


def round_cut_short(locked: LockedEvent, number: int) -> None:
    event = locked.event
    if not event.is_in_a_round or number != event.round:
        raise Refusal("stale", phrase("That round has already ended."))
    if event.stage == Stage.PLAYING:
        round_end(locked)
    else:
        round_close(locked)
    event_store(locked)


def announce(locked: LockedEvent, text: str) -> None:
    """It stays on every screen until it is replaced, or the next round begins."""
    locked.event.announcement = clean_text(
        locked.hall.room, text, "A message", MAX_ANNOUNCEMENT_LENGTH, required=False
    )
    _tell_everyone(locked)


def member_seat(locked: LockedEvent, member: Member, seat: str, *, by_host: bool = False) -> None:
    """Have them watch, play or, at the host's word, go to the table with this key."""
    hall = locked.hall
    if not member.is_person:
        raise Refusal("not_allowed", ONLY_WATCHES)
    if seat == SPECTATOR:
        member_stand(hall, member)
        _stand_at_table(locked, member)
    elif seat == PLAYING:
        hall.update_member(member, is_queued=not member.place)
    else:
        _move(locked, member, seat if by_host else "")
    event_store(locked)


def _stand_at_table(locked: LockedEvent, member: Member) -> None:
    """A device stays at its table for as long as someone on it plays."""
    if not any(map(plays, on_devices_of(locked.hall, [member.number]))):
        people_withdraw(locked, [member.number])
        return
    for each in locked.tables:
        if any(one.number == member.number for one in each.members):
            with locked.table_locked(each.room.pk) as table:
                member_stand(table, table.member(member.number))
                game_attend(table)


def _move(locked: LockedEvent, member: Member, key: str) -> None:
    """A host or helper who does not play goes there to watch."""
    chosen = next((each for each in locked.tables if str(each.table.pk) == key), None)
    if chosen is None:
        raise Refusal("no_such_seat", phrase("There is no such table."))
    there = {each.number for each in chosen.members}
    if member.number in there:
        return
    if not (plays(member) or keeps_order(locked.hall.room, member)):
        locked.hall.update_member(member, is_queued=True)
    if device_owner(locked.hall, member).number not in there:
        people_withdraw(locked, [member.number])
    party_seat(locked, chosen, (member.number,))


def _running(locked: LockedEvent) -> Event:
    if locked.event.stage not in (Stage.GATHERING, Stage.PLAYING):
        raise Refusal("no_match", _NO_ROUND)
    return locked.event


def _tell_everyone(locked: LockedEvent) -> None:
    event_store(locked)
    for each in locked.tables:
        with locked.table_locked(each.room.pk) as table:
            table.changed |= Part.ROOM
