"""Opening a table, bringing people to it, and giving them the bots' seats."""

import secrets
from collections import Counter

from django.utils import timezone

from accounts.models import Player
from games.rules.engine import Seat
from rooms.avatars import CODE_NAMES
from rooms.bots.timing import may_either_open
from rooms.locked_room import LockedRoom, Part
from rooms.models import Member, OpenTable, Room, RoomKind, Stranger
from rooms.open_tables import timing
from rooms.open_tables.lineups import lineup_with
from rooms.open_tables.pairing import most_in
from rooms.open_tables.people import strangers_at
from rooms.open_tables.pools import Pool
from rooms.selectors.seats import refusal_to_seat
from rooms.selectors.turns import new_leads
from rooms.services.members import member_add
from rooms.services.play import game_attend
from rooms.services.rooms import room_with_new_code
from rooms.services.seating import member_sit, member_stand, places_set

EMPTY, BOTS, SPARE = range(3)  # How much a seat needs a person, the most first.


def table_create(pool: Pool, reserved_for: str) -> Room:
    seconds = (timing.SLOW_TURN if pool.is_slow else timing.TURN).total_seconds()
    room = room_with_new_code(
        kind=RoomKind.OPEN,
        game=pool.game,
        pack=pool.language,
        is_locked=True,
        has_filter=True,
        needs_majority=True,
        clue_seconds=seconds,
        guess_seconds=seconds,
        used_at=timezone.now(),
    )
    OpenTable.objects.create(room=room, pool=pool.key, reserved_for=reserved_for)
    return room


def row_update(locked: LockedRoom, row: OpenTable | Stranger, **fields: object) -> None:
    if changes := {name: new for name, new in fields.items() if getattr(row, name) != new}:
        for name, new in changes.items():
            setattr(row, name, new)
        row.save(update_fields=changes)
        locked.changed |= Part.ROOM


def stranger_add(locked: LockedRoom, player: Player, network: str) -> None:
    """Someone who comes back is the member that they were, and knows what they knew."""
    member = locked.room.members.filter(player=player).first() or Member(player=player)
    if not member.pk or any(each.avatar == member.avatar for each in locked.members):
        member.avatar = _unused_avatar(locked)
    member.is_queued = True
    member_add(locked, member, str(CODE_NAMES[member.avatar]))
    # Here a name is given again by chance, and says nothing of who has it.
    locked.update_member(member, same_as=None)
    stay_begin(locked, member, network)

    table = locked.room.open_table
    if table.deals_at:
        wait = timing.NEWCOMER_WAITS if locked.room.match else timing.GATHERING
        row_update(locked, table, deals_at=min(table.deals_at, locked.now + wait))


def stay_begin(locked: LockedRoom, member: Member, network: str) -> None:
    table = locked.room.open_table
    stranger = Stranger(member=member, table=table, network=network, arrived_at=locked.now)
    stranger.save()
    table.stays[member.pk] = stranger


def _unused_avatar(locked: LockedRoom) -> str:
    """Nor that of anyone who has only just left."""
    left = locked.room.members.filter(status__in=["left", "kicked"], bot="").order_by("-seen_at")
    lately = left.values_list("avatar", flat=True)[: len(CODE_NAMES) // 3]
    taken = {*lately, *(each.avatar for each in locked.members)}
    return secrets.choice([each for each in CODE_NAMES if each not in taken])


def seats_fill(locked: LockedRoom) -> None:
    if not locked.is_playing:
        _places_fill(locked)
        return
    for stranger in [each for each in strangers_at(locked) if not each.member.seat]:
        _take_over(locked, stranger)
    is_anyone_waiting = not all(each.seat for each in locked.members)
    if locked.room.has_quick_bots != is_anyone_waiting:
        locked.update_room(has_quick_bots=is_anyone_waiting)
    match, game = locked.in_play()
    held = {member.seat for member in locked.members}
    if match.is_deserted or any(map(held.isdisjoint, game.awaited)):
        game_attend(locked)


def _places_fill(locked: LockedRoom) -> None:
    """Between matches the table holds people alone. Bots come with the deal."""
    for bot in [each for each in locked.members if each.bot]:
        member_stand(locked, bot)
    newcomers = [each.number for each in locked.members if not each.place]
    lineup = lineup_with(locked.room.spec.places, locked.lineup, newcomers)
    table = locked.room.open_table
    if table.deals_at and new_leads(locked, lineup):
        row_update(locked, table, deals_at=max(table.deals_at, locked.now + timing.GATHERING))
    places_set(locked, lineup)


def _take_over(locked: LockedRoom, stranger: Stranger) -> None:
    member = stranger.member
    teams = {locked.seats[each.seat].team for each in locked.members if each.seat and not each.bot}
    seat = min(
        seats_open_to(locked, member),
        key=lambda seat: (
            _need(locked, seat),
            _must_wait(locked, stranger, seat),
            seat.team not in teams,
            bool(seat.secrets),
        ),
        default=None,
    )
    if seat and not _must_wait(locked, stranger, seat):
        for bot in _bots_in(locked, seat):
            member_stand(locked, bot)
        member_sit(locked, member, seat.key)


def seats_open_to(locked: LockedRoom, member: Member) -> list[Seat]:
    """Those of the running match that no person fills, and whose secrets they may learn (G5)."""
    people = [each for each in locked.members if each.seat and not each.bot]
    taken = Counter(locked.seats[each.seat].place for each in people)
    most = {place.key: most_in(place) for place in locked.room.spec.places}
    return [
        seat
        for seat in locked.seats.values()
        if taken[seat.place] < most[seat.place]
        if seat.shared or all(each.seat != seat.key for each in people)
        if not refusal_to_seat(locked, member, seat.key)
    ]


def _bots_in(locked: LockedRoom, seat: Seat) -> list[Member]:
    return [each for each in locked.members if each.bot and each.seat == seat.key]


def _need(locked: LockedRoom, seat: Seat) -> int:
    if _bots_in(locked, seat):
        return BOTS
    return SPARE if seat.shared and seat.place in locked.lineup.values() else EMPTY


def _must_wait(locked: LockedRoom, stranger: Stranger, seat: Seat) -> bool:
    """For a bot to finish the turn that it was playing as they came. One that is idle gives way."""
    match, game = locked.in_play()
    is_moving = match.bots_due_at and not (match.bots_excuse or may_either_open(match, game))
    is_its_turn = seat.key in match.waiting_for and _bots_in(locked, seat)
    return bool(is_moving and is_its_turn and match.countdown_began <= stranger.arrived_at)
