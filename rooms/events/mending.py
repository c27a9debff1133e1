"""Mending a table that has lost a player, without the host."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from games.rules.engine import Engine
from rooms.events.locked_event import LockedEvent
from rooms.events.selectors import TableNow, plays, why_no_bots
from rooms.events.tables import bot_bring, people_unseat, table_line_up, tables_close
from rooms.locked_room import LockedRoom
from rooms.models import Match, Member
from rooms.selectors.seats import refusal_to_seat
from rooms.services.play import game_attend, match_abandon
from rooms.services.seating import member_stand, seat_join

TIME_TO_GATHER = timedelta(seconds=10)
FILL_IN_AFTER = timedelta(seconds=30)
# Just before Insider would void the round, and leave the table with nothing to play.
GIVE_UP_AFTER = timedelta(seconds=55)
# With less of the round left, a new deal is not worth beginning.
LEAST_TIME_TO_PLAY = timedelta(minutes=2)


def seats_abandoned(
    match: Match, game: Engine, members: Sequence[Member], cutoff: datetime
) -> list[str]:
    """Those that the game has waited for since the cutoff, and whose players are all away."""
    # A phone may sleep through a pause, or another's turn. A turn's clock would cut the wait short.
    needed_at = match.interrupted_at if game.deadline else match.waiting_since

    def is_there(member: Member) -> bool:
        return not member.is_away or max(member.seen_at, needed_at or cutoff) > cutoff

    attended = {each.seat for each in members if is_there(each)}
    return [seats[0] for seats in game.awaited if attended.isdisjoint(seats)]


def tables_mend(locked: LockedEvent) -> None:
    # Nobody would ever finish their matches, and the round would wait for them.
    if emptied := [each.room.pk for each in locked.tables if each.is_playing and not each.players]:
        tables_close(locked, emptied)
    for each in locked.tables:
        match, game = each.table.match, each.game
        if not (match and game and each.is_playing and any(one.is_online for one in each.players)):
            continue
        needs_help = seats_abandoned(match, game, each.members, locked.now - FILL_IN_AFTER)
        if needs_help or _stand_ins_relieved(each.members):
            with locked.table_locked(each.room.pk) as table:
                is_hopeless = table.is_playing and not _table_mend(locked, table)
            if is_hopeless:
                _start_again(locked, each)


def _table_mend(locked: LockedEvent, table: LockedRoom) -> bool:
    """Whether it can go on. The missing keep their seats, and share them if they come back."""
    match, game = table.in_play()
    for bot in _stand_ins_relieved(table.members):
        member_stand(table, bot)
    for seat in seats_abandoned(match, game, table.members, locked.now - FILL_IN_AFTER):
        if spare := _spare_player(table, seat):
            seat_join(table, spare, seat)
        elif not why_no_bots(table.room):
            seat_join(table, bot_bring(locked, table), seat)
    game_attend(table)
    return not seats_abandoned(match, game, table.members, locked.now - GIVE_UP_AFTER)


def _stand_ins_relieved(members: Sequence[Member]) -> list[Member]:
    taken_back = {each.seat for each in members if each.is_online}
    return [each for each in members if each.bot and each.seat in taken_back]


def _spare_player(table: LockedRoom, key: str) -> Member | None:
    """Someone with no seat, or else a teammate, or else anyone, whose own seat won't be empty."""
    seat, there = (
        table.seats[key],
        [each for each in table.members if plays(each) and each.is_online],
    )

    def can_be_spared(member: Member) -> bool:
        own = table.seats.get(member.seat)
        if own is None or (own.shared and own.place == seat.place):
            return True
        return sum(each.seat == member.seat for each in there) > 1

    def distance(member: Member) -> tuple[bool, bool]:
        return bool(member.seat), bool(member.seat) and table.seats[member.seat].team != seat.team

    spare = (
        each for each in there if can_be_spared(each) and not refusal_to_seat(table, each, key)
    )
    return min(spare, key=distance, default=None)


def _start_again(locked: LockedEvent, stuck: TableNow) -> None:
    """Deal again to those who are left or, if they are too few, send them to other tables."""
    if locked.time_left < LEAST_TIME_TO_PLAY:
        return
    missing = [each.number for each in stuck.players if each.is_away]
    if len(stuck.players) - len(missing) >= stuck.room.spec.fewest_players:
        table_redeal(locked, stuck, without=missing)
    elif any(not each.is_finished for each in locked.tables if each.room != stuck.room):
        tables_close(locked, [stuck.room.pk])


def table_redeal(locked: LockedEvent, each: TableNow, without: Sequence[int] = ()) -> None:
    with locked.table_locked(each.room.pk) as table:
        if not (table.is_playing and table.room.match == each.table.match):
            return
        match_abandon(table)
        people_unseat(table, without)
        table_line_up(locked, table)
        each.table.match, each.table.deals_at = None, locked.now + TIME_TO_GATHER
        each.table.save(update_fields=["match", "deals_at"])
