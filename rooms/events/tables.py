"""Opening a table, putting people at it, dealing to them, and closing it."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from functools import partial
from random import SystemRandom

from django.db import transaction
from django.db.models import Max

from games.rules.engine import Seat
from rooms.events.following import SETTINGS_FOLLOWED, member_copy
from rooms.events.locked_event import LockedEvent
from rooms.events.mixing import empty_places, lineup_for, with_parties
from rooms.events.order import reports_pass_up
from rooms.events.selectors import parties_of, plays, why_no_bots
from rooms.locked_room import LockedRoom, Part
from rooms.models import Match, Member, Participant, Room, RoomKind, Table
from rooms.selectors.devices import on_devices_of
from rooms.selectors.rooms import matches_played
from rooms.selectors.seats import refusal_to_seat
from rooms.services.bots import NAMES, USUAL_STRENGTH
from rooms.services.departures import member_depart
from rooms.services.matches import match_deal
from rooms.services.members import next_number
from rooms.services.play import game_attend
from rooms.services.rooms import room_with_new_code
from rooms.services.seating import places_set, seat_join
from rooms.services.storage import BOTS_MOVES_BYTES, MEMBER_BYTES, ROW_BYTES
from rooms.snapshot.broadcast import broadcast
from rooms.snapshot.snapshots import snapshot_of_deleted

# What a table leaves in the hall's history, other than its players and their moves.
TABLE_BYTES = 4000
_SETTINGS_COPIED = (
    *SETTINGS_FOLLOWED,
    *("game", "options", "pack", "custom_pack_id", "mixed_with"),
    *("shows_meanings", "refuses_meanings"),
)


def tables_open(
    locked: LockedEvent, companies: Iterable[Sequence[int]], deals_at: datetime
) -> None:
    """One for each list of people."""
    hall, event = locked.hall.room, locked.event
    settings = {name: getattr(hall, name) for name in _SETTINGS_COPIED}
    if not hall.is_slow:
        settings |= {"clue_seconds": hall.clue_seconds, "guess_seconds": hall.guess_seconds}
    last = event.tables.filter(round=event.round).aggregate(last=Max("number", default=0))["last"]
    for number, people in enumerate(companies, last + 1):
        room = room_with_new_code(kind=RoomKind.EVENT, hall=hall, used_at=locked.now, **settings)
        event.tables.create(round=event.round, number=number, room=room, deals_at=deals_at)
        with locked.table_locked(room.pk) as table:
            people_seat(locked, table, people)
            table.changed = Part(0)  # Nobody can be watching it yet.
        locked.hall.bytes_stored += TABLE_BYTES + ROW_BYTES * len(people)


def people_seat(locked: LockedEvent, table: LockedRoom, numbers: Collection[int]) -> None:
    """With all on their devices. Whoever finds no seat watches, and is in the next deal."""
    hall, here = locked.hall, {each.number for each in table.members}
    gone = list(table.room.members.exclude(status=Member.Status.PRESENT))
    for original in sorted(on_devices_of(hall, numbers), key=lambda each: bool(each.device_id)):
        member = table.member(original.number) if original.number in here else None
        member = member or member_copy(hall, table, original, gone)
        if plays(original) and not plays(member):
            table.update_member(member, is_queued=True)
            if table.is_playing and (seat := _seat_for_latecomer(table, member)):
                seat_join(table, member, seat.key)
    if table.room.match is None:
        table_line_up(locked, table)
    game_attend(table)


def _seat_for_latecomer(table: LockedRoom, member: Member) -> Seat | None:
    """One that they held before, or else one to share on the side with the fewest people."""
    places = {place.key: place for place in table.room.spec.places}
    # By person, since someone who joins again on another device is a new member.
    held = {each.seat for each in table.participants if each.member.person == member.person}
    seats = [
        seat
        for seat in table.seats.values()
        if seat.key in held
        or seat.shared
        or (places[seat.place].maximum == 1 and not places[seat.place].is_lead)
        if not refusal_to_seat(table, member, seat.key)
    ]

    def crowding(seat: Seat) -> tuple[bool, int, int]:
        side = [each for each in table.members if each.place == seat.place and each.is_person]
        return seat.key not in held, sum(each.is_online for each in side), len(side)

    return min(seats, key=crowding, default=None)


def people_unseat(table: LockedRoom, numbers: Collection[int]) -> None:
    """Take them from the table, with all on their devices."""
    for owner in [each for each in on_devices_of(table, numbers) if not each.device_id]:
        member_depart(table, owner, Member.Status.LEFT)


def table_line_up(locked: LockedEvent, table: LockedRoom) -> None:
    """Before a deal. Places that have been shown stand, unless they leave one empty."""
    spec, players = table.room.spec, [each for each in table.members if plays(each)]
    placed = {each.number: each.place for each in players if each.place}
    lineup = with_parties(spec, placed, parties_of(each for each in players if not each.place))
    if empty_places(spec, lineup):
        lineup = lineup_for(spec, parties_of(players), locked.line, SystemRandom())
    places_set(table, lineup)
    if players and (empty := empty_places(spec, lineup)) and not why_no_bots(table.room):
        for place in empty:
            table.update_member(bot_bring(locked, table), place=place)


def bot_bring(locked: LockedEvent, table: LockedRoom) -> Member:
    """It has a row in the hall too, for when its match moves there."""
    taken = {each.name for each in table.members}
    original = locked.hall.room.members.create(
        number=next_number(locked.hall),
        name=next((name for name in NAMES if name not in taken), NAMES[0]),
        bot=USUAL_STRENGTH,
        is_stand_in=True,
        status=Member.Status.LEFT,
        seen_at=locked.now,
    )
    locked.hall.bytes_stored += MEMBER_BYTES + BOTS_MOVES_BYTES
    return member_copy(locked.hall, table, original)


def table_deal(locked: LockedEvent, row: Table, room_id: int) -> bool:
    """Whether it had enough players. The hall remembers the words, so that tables differ."""
    with locked.table_locked(room_id) as table:
        if empty_places(table.room.spec, table.lineup):
            table_line_up(locked, table)
        if empty_places(table.room.spec, table.lineup):
            return False
        table.memory = locked.hall.memory
        match_deal(table)
        locked.hall.memory = table.memory
        row.match, row.deals_at = table.room.match, None
        row.save(update_fields=["match", "deals_at"])
    return True


def tables_close(locked: LockedEvent, room_ids: Collection[int]) -> None:
    """A finished match joins the hall's history and league. All else goes with the table."""
    hall, rooms = locked.hall, Room.objects.filter(pk__in=room_ids)
    list(rooms.select_for_update().order_by("pk").values_list("pk"))
    reports_pass_up(hall)
    at_tables = Member.objects.filter(room__in=room_ids, is_online=True)
    on_their_way = set(at_tables.values_list("number", flat=True))
    for member in (each for each in hall.members if each.number in on_their_way):
        hall.update_member(member, seen_at=locked.now)
    _matches_hand_in(hall, room_ids)
    rooms.delete()
    locked.forget_tables()
    for room_id in room_ids:
        transaction.on_commit(partial(broadcast, snapshot_of_deleted(room_id)), robust=True)
    hall.changed |= Part.ROOM


def _matches_hand_in(hall: LockedRoom, room_ids: Collection[int]) -> None:
    finished = Match.objects.filter(table__room__in=room_ids, is_abandoned=False).exclude(
        ended_at=None
    )
    matches = list(finished.order_by("ended_at", "pk").defer("state"))
    for number, match in enumerate(matches, matches_played(hall.room) + 1):
        match.room, match.number, match.news_due_at = hall.room, number, None
    Match.objects.bulk_update(matches, ["room", "number", "news_due_at"])
    in_hall = dict(hall.room.members.values_list("number", "pk"))
    participants = list(Participant.objects.filter(match__in=matches).select_related("member"))
    for each in participants:
        each.member_id = in_hall[each.member.number]
    Participant.objects.bulk_update(participants, ["member"])
