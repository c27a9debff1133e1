"""Finding a table for those who come, or come back, after a round has begun."""

from collections.abc import Sequence
from datetime import timedelta
from random import SystemRandom

from games.rules.engine import Spec
from rooms.events.locked_event import LockedEvent
from rooms.events.mending import LEAST_TIME_TO_PLAY, TIME_TO_GATHER, table_redeal
from rooms.events.mixing import Party, make_tables, people_in
from rooms.events.selectors import TableNow, parties_of, plays, why_no_tables
from rooms.events.tables import people_seat, people_unseat, tables_open
from rooms.models import Event, Member
from rooms.selectors.devices import on_devices_of

# Where every table is crowded, a latecomer waits this long for enough others to make a new one.
WAIT_FOR_COMPANY = timedelta(seconds=15)
SPARE_CHAIRS = 2


def latecomers_seat(locked: LockedEvent) -> None:
    """Together at a new table if there are enough of them, and else where there is most room."""
    hall, tables = locked.hall, locked.tables
    owners = {each.pk: each for each in hall.members if not each.device_id}
    whereabouts = {one.number: each for each in tables for one in each.members}
    counted = {one.number for each in tables for one in each.players}
    # At Insider, earlier latecomers may be watching for want of a seat.
    watching = {
        one.number
        for each in tables
        for one in (each.players if each.is_playing else ())
        if one.is_online and not one.seat
    }
    waiting, free = [], []
    for party in parties_of(filter(plays, hall.members)):
        first = hall.member(party[0])
        owner = owners[first.device_id or first.pk]
        if not counted.issuperset(party) and (owner.is_online or owner.number in whereabouts):
            waiting.append((owner, party))
        if watching.issuperset(party) or (owner.is_online and counted.isdisjoint(party)):
            free.append(party)
    if _make_new_tables(locked, free):
        return
    for owner, party in waiting:
        if chosen := whereabouts.get(owner.number) or _table_for(locked, owner, tables):
            party_seat(locked, chosen, party)


def _make_new_tables(locked: LockedEvent, free: list[Party]) -> bool:
    people = people_in(free)
    spec, is_gathering = locked.hall.room.spec, locked.event.stage == Event.Stage.GATHERING
    has_time = is_gathering or locked.time_left >= LEAST_TIME_TO_PLAY
    if not has_time or len(people) < spec.fewest_players or why_no_tables(locked.hall.room):
        return False
    people_withdraw(locked, people)
    tables = make_tables(spec, free, locked.line, locked.meetings, SystemRandom())
    tables_open(locked, map(people_in, tables), locked.now + TIME_TO_GATHER)
    return True


def _table_for(locked: LockedEvent, member: Member, tables: list[TableNow]) -> TableNow | None:
    def crowding(each: TableNow) -> tuple[bool, bool, int]:
        is_full = len(each.players) >= _most_at_a_table(each.room.spec)
        return each.is_finished, is_full, len(each.players)

    best = min(tables, key=crowding, default=None)
    has_waited = (member.looked_at or member.seen_at) <= locked.now - WAIT_FOR_COMPANY
    return best if best and (has_waited or not crowding(best)[1]) else None


def _most_at_a_table(spec: Spec) -> int:
    return spec.table_size + min(SPARE_CHAIRS, spec.table_size // 2)


def party_seat(locked: LockedEvent, each: TableNow, party: Party) -> None:
    """A game with a fixed cast deals again to take them in, if its clock has yet to start."""
    with locked.table_locked(each.room.pk) as table:
        people_seat(locked, table, party)
        each.members, game = list(table.members), table.game
    is_left_out = any(one.number in party and not one.seat for one in each.players)
    has_room = len(each.players) <= (each.room.spec.most_players or 0)
    has_begun = not game or game.step or game.deadline or locked.event.paused_at
    if is_left_out and has_room and not has_begun and locked.time_left >= LEAST_TIME_TO_PLAY:
        table_redeal(locked, each)


def people_withdraw(locked: LockedEvent, numbers: Sequence[int]) -> None:
    """From whichever tables their devices are at. Someone who was just added is at none yet."""
    numbers = [each.number for each in on_devices_of(locked.hall, numbers)]
    copies = Member.objects.filter(
        room__hall=locked.hall.room, number__in=numbers, status=Member.Status.PRESENT
    )
    for room_id in sorted(set(copies.values_list("room", flat=True))):
        with locked.table_locked(room_id) as table:
            people_unseat(table, numbers)
