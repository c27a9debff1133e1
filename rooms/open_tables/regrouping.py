"""Between matches: on to a private room, away from someone blocked, or into a fuller table."""

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Member, Room, Stranger
from rooms.open_tables.joining import can_seat
from rooms.open_tables.leaving import stranger_dismiss
from rooms.open_tables.pairing import Party, choose_table, is_thin
from rooms.open_tables.people import (
    avoided_by,
    blocks_among,
    played_last_match,
    players_of,
    pool_of,
    stranger_for,
    strangers_at,
)
from rooms.open_tables.selectors import shortlist
from rooms.open_tables.tables import row_update, stranger_add, table_create
from rooms.services.locking import room_locked
from rooms.services.members import member_add, member_place
from rooms.services.rooms import room_with_new_code
from rooms.services.storage import MEMBER_BYTES

FEWEST_FRIENDS = 2


def may_go_private(locked: LockedRoom) -> list[Stranger]:
    played = played_last_match(locked)
    blockers = {blocker for blocker, _ in blocks_among(locked.members)} if played else ()
    willing = [each for each in played if each.member not in blockers]
    return willing if len(played) >= FEWEST_FRIENDS else []


def private_room_ask(locked: LockedRoom, member: Member, *, is_wanted: bool) -> None:
    stranger = stranger_for(locked, member)
    if is_wanted and stranger not in may_go_private(locked):
        reason = phrase("You can ask after a match, if you have blocked nobody who is here.")
        raise Refusal("not_allowed", reason)
    row_update(locked, stranger, wants_private_room=is_wanted)
    locked.bytes_stored += MEMBER_BYTES if is_wanted else 0


def friends_go(locked: LockedRoom, *, is_last_call: bool) -> None:
    """At once if all who played have said so, and else when the next match is due."""
    played = played_last_match(locked)
    friends = [each for each in played if each.wants_private_room]
    if friends:  # Signing in can bring a block after they have asked.
        friends = [each for each in may_go_private(locked) if each in friends]
    if len(friends) < FEWEST_FRIENDS or not (is_last_call or friends == played):
        return
    table = locked.room
    seconds = table.clue_seconds if table.is_slow else None
    room = room_with_new_code(
        game=table.game,
        pack=table.pack,
        has_filter=True,
        clue_seconds=seconds,
        guess_seconds=seconds,
        used_at=locked.now,
    )
    with room_locked(room.pk) as private:
        for stranger in friends:
            # Under the names that they know each other by. Their own are theirs to give.
            was = stranger.member
            member = member_add(private, Member(player=was.player, avatar=was.avatar), was.name)
            member_place(private, member)
        private.update_room(host=private.members[0])
    for stranger in friends:
        stranger_dismiss(locked, stranger, moved_to=room)


def blockers_move(locked: LockedRoom) -> None:
    """Each to a new table, which joins another before it deals if one has room."""
    while blocks := blocks_among(locked.members):
        room = table_create(pool_of(locked), locked.room.open_table.reserved_for)
        with room_locked(room.pk) as new:
            _move(locked, [stranger_for(locked, blocks[0][0])], new)


def table_merge(locked: LockedRoom) -> None:
    """It takes the other table's lock only if that is free, so two that merge can't deadlock."""
    pool, strangers = pool_of(locked), strangers_at(locked)
    if not (strangers and is_thin(pool.spec, len(strangers))):
        return
    players, is_reserved = players_of(strangers), bool(locked.room.open_table.reserved_for)
    voted_out = locked.room.members.filter(status=Member.Status.KICKED, player__isnull=False)
    avoids = avoided_by(players).union(voted_out.values_list("player", flat=True))
    party = Party(players, tuple(each.network for each in strangers), avoids, is_reserved)
    table = choose_table(pool.spec, party, shortlist(pool, party, without=[locked.room.pk]))
    unlocked = Room.objects.select_for_update(no_key=True, skip_locked=True)
    if table and unlocked.filter(pk=table.key).values_list("pk"):
        with room_locked(table.key) as other:
            if can_seat(other, party):
                _move(locked, strangers, other)


def _move(locked: LockedRoom, strangers: list[Stranger], other: LockedRoom) -> None:
    for stranger in strangers:
        if player := stranger.member.player:
            stranger_add(other, player, stranger.network)
        stranger_dismiss(locked, stranger, moved_to=other.room)
