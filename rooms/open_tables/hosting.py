"""What the site does at an open table in place of a host. rooms.hooks calls both of these."""

from datetime import datetime

from rooms.locked_room import LockedRoom
from rooms.open_tables import timing
from rooms.open_tables.alerts import bot_offer_send
from rooms.open_tables.dealing import deal_plan, match_next
from rooms.open_tables.leaving import departures_note, seat_kept_until, seats_forfeit, table_close
from rooms.open_tables.pairing import capacity, rank_of
from rooms.open_tables.people import is_a_seat_empty, is_there, people_needed, pool_of, strangers_at
from rooms.open_tables.regrouping import friends_go
from rooms.open_tables.seating import seats_fill
from rooms.open_tables.tables import row_update, stay_begin
from rooms.selectors.seats import why_no_newcomer
from rooms.services.play import match_abandon


def table_settle(locked: LockedRoom) -> None:
    """Bring the table up to date, after any change. It is safe to repeat."""
    _presence_note(locked)
    seats_forfeit(locked)
    _stall_end(locked)
    friends_go(locked, is_last_call=False)
    if locked.room.is_closed or not strangers_at(locked):
        table_close(locked)
    departures_note(locked)
    seats_fill(locked)
    deal_plan(locked)
    _bot_offer(locked)
    _listing_update(locked)
    if (moment := _next_work(locked)) != locked.room.wakes_at:
        locked.wake_at(moment)


def table_wake(locked: LockedRoom) -> None:
    """Deals and merges happen only here, where no other room's lock is held."""
    table_settle(locked)
    deals_at = locked.room.open_table.deals_at
    if deals_at and deals_at <= locked.now:
        match_next(locked)
        table_settle(locked)


def _presence_note(locked: LockedRoom) -> None:
    table = locked.room.open_table
    for member in locked.members:
        if member.is_person and member.pk not in table.stays:  # Signing in has brought it back.
            stay_begin(locked, member, network=table.reserved_for)
    online = [each for each in strangers_at(locked) if each.member.is_online]
    for stranger in online:
        row_update(locked, stranger, has_connected=True)
    row_update(
        locked, table, attended_since=(table.attended_since or locked.now) if online else None
    )


def _stall_ends_at(locked: LockedRoom) -> datetime | None:
    if not locked.is_playing or locked.room.is_slow:
        return None
    match, game = locked.in_play()
    since = match.interrupted_at if game.is_paused else match.stopped_at
    return since and since + timing.STALLED


def _stall_end(locked: LockedRoom) -> None:
    """If nobody resumes a match, nobody is playing. If nobody fills a seat, the rest regroup."""
    if (moment := _stall_ends_at(locked)) and moment <= locked.now:
        _, game = locked.in_play()
        (table_close if game.is_paused else match_abandon)(locked)


def _bot_offered_at(locked: LockedRoom) -> datetime | None:
    if not (locked.room.is_slow and is_a_seat_empty(locked) and pool_of(locked).has_bots):
        return None
    match, _ = locked.in_play()
    return match.stopped_at and match.stopped_at + timing.BOT_OFFERED_AFTER


def _bot_offer(locked: LockedRoom) -> None:
    table, moment = locked.room.open_table, _bot_offered_at(locked)
    is_offered = moment is not None and moment <= locked.now
    if is_offered and not table.offers_bot:
        bot_offer_send(locked)
    row_update(locked, table, offers_bot=is_offered)


def _listing_update(locked: LockedRoom) -> None:
    room, strangers = locked.room, strangers_at(locked)
    is_open = any(is_there(locked, each) for each in strangers) and not why_no_newcomer(locked)
    if room.is_slow and room.match and (room.match.is_paused or not locked.is_playing):
        is_open = False  # Whoever is left may not be back for days.
    is_held_up = bool(people_needed(locked)) or is_a_seat_empty(locked)
    row_update(
        locked,
        room.open_table,
        free_seats=max(0, capacity(room.spec) - len(strangers)) if is_open else 0,
        rank=rank_of(len(strangers), is_held_up=is_held_up),
        people_online=sum(each.member.is_online for each in strangers),
    )


def _next_work(locked: LockedRoom) -> datetime | None:
    table = locked.room.open_table
    moments = (
        table.deals_at,
        _stall_ends_at(locked),
        None if table.offers_bot else _bot_offered_at(locked),
        *(seat_kept_until(locked, each) for each in strangers_at(locked)),
    )
    return min(filter(None, moments), default=None)
