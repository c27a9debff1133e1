"""The next match, which an open table deals by itself."""

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Member, Stranger
from rooms.open_tables import timing
from rooms.open_tables.leaving import stranger_dismiss
from rooms.open_tables.people import (
    away_since,
    is_there,
    people_needed,
    played_last_match,
    pool_of,
    stranger_for,
    strangers_at,
)
from rooms.open_tables.regrouping import blockers_move, friends_go, table_merge
from rooms.open_tables.seating import next_lineup, seats_fill
from rooms.open_tables.tables import row_update
from rooms.selectors.turns import new_leads
from rooms.services.bots import bot_add, bots_fill_places
from rooms.services.matches import match_deal
from rooms.services.quick_start import RIVALS_STRENGTH
from rooms.services.storage import storage_spend

# A match with its bots and their moves. No command is charged for it, so its people share it.
DEAL_BYTES = 16_000


def deal_plan(locked: LockedRoom) -> None:
    """A table that nobody is at deals nothing."""
    table, last = locked.room.open_table, locked.room.match
    strangers = strangers_at(locked)
    if locked.is_playing or not any(is_there(locked, each) for each in strangers):
        row_update(locked, table, deals_at=None)
    elif all(each.is_ready for each in strangers) and not people_needed(locked):
        row_update(locked, table, deals_at=min(table.deals_at or locked.now, locked.now))
    elif table.deals_at is None:
        pause = timing.SLOW_BETWEEN_MATCHES if locked.room.is_slow else timing.BETWEEN_MATCHES
        ended_at = None if last is None or _has_newcomer(locked) else last.ended_at
        after_result = ended_at + pause if ended_at else locked.now
        row_update(locked, table, deals_at=max(after_result, locked.now + timing.GATHERING))


def _has_newcomer(locked: LockedRoom) -> bool:
    return played_last_match(locked) != strangers_at(locked)


def ready_say(locked: LockedRoom, member: Member) -> None:
    if locked.is_playing:
        raise Refusal("stale", phrase("That match has already been dealt."))
    row_update(locked, stranger_for(locked, member), is_ready=True)


def match_next(locked: LockedRoom) -> None:
    _regroup(locked)
    if not strangers_at(locked):
        return
    table, unshown_leads = locked.room.open_table, new_leads(locked, next_lineup(locked))
    seats_fill(locked)
    if people_needed(locked):
        row_update(locked, table, deals_at=locked.now + timing.RETRY_DEAL)
    elif unshown_leads:
        row_update(locked, table, deals_at=locked.now + timing.LEAD_SHOWN)
        for number in unshown_leads:
            row_update(locked, stranger_for(locked, locked.member(number)), is_ready=False)
    elif _charge(locked):
        _deal(locked)


def _regroup(locked: LockedRoom) -> None:
    friends_go(locked, is_last_call=True)
    if not people_needed(locked):  # Until then, someone who is away keeps nobody waiting.
        for stranger in [each for each in strangers_at(locked) if _has_gone(locked, each)]:
            stranger_dismiss(locked, stranger, Stranger.Parting.AWAY)
    blockers_move(locked)
    if people_needed(locked) or not _has_newcomer(locked):  # A newcomer is not kept waiting twice.
        table_merge(locked)


def _has_gone(locked: LockedRoom, stranger: Stranger) -> bool:
    """In a slow game, whoever has not been back to see the result."""
    member, last = stranger.member, locked.room.match
    if locked.room.is_slow and last and last.ended_at:
        return not member.is_online and member.seen_at < last.ended_at
    is_overdue = away_since(locked, member) + timing.RELOAD <= locked.now
    return is_overdue and not is_there(locked, stranger)


def _charge(locked: LockedRoom) -> bool:
    """Whoever has stored too much for now is let go, and the deal is planned afresh."""
    strangers = strangers_at(locked)
    for each in strangers:
        try:
            storage_spend(DEAL_BYTES // len(strangers), each.pk, each.network, is_move=False)
        except Refusal:
            stranger_dismiss(locked, each, Stranger.Parting.CLOSED)
            return False
    return True


def _deal(locked: LockedRoom) -> None:
    pool = pool_of(locked)
    if pool.has_bots and not pool.is_slow:
        # People get the best of partners, and rivals who can be beaten.
        for place in pool.spec.places:
            if pool.spec.is_cooperative or place.key in locked.lineup.values():
                bots_fill_places(locked, team=place.team)
        bots_fill_places(locked, RIVALS_STRENGTH)
    afresh = {
        "missed_turns": 0,
        "has_paused": False,
        "is_ready": False,
        "wants_private_room": False,
    }
    for stranger in strangers_at(locked):
        row_update(locked, stranger, **afresh)
    Stranger.objects.filter(member__room=locked.room, table=None).update(
        **afresh
    )  # They may return.
    match_deal(locked)


def bot_accept(locked: LockedRoom) -> None:
    """The table stays open, so that a person can still take over from the bot."""
    if not locked.room.open_table.offers_bot:
        raise Refusal("not_allowed", phrase("A bot is offered once nobody has come for a day."))
    for seat in locked.seats.keys() - {member.seat for member in locked.members}:
        bot_add(locked, seat)
