"""Opening a table, and bringing people to it."""

import secrets

from django.utils import timezone

from accounts.models import Player
from rooms.avatars import CODE_NAMES
from rooms.locked_room import LockedRoom, Part
from rooms.models import Member, OpenTable, Room, RoomKind, Stranger
from rooms.open_tables import timing
from rooms.open_tables.pools import Pool
from rooms.services.members import member_add
from rooms.services.rooms import room_with_new_code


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
    """Leaving and coming back sheds no vote, and gives no turn or pause back."""
    table = locked.room.open_table
    stranger = Stranger(member=member, table=table, network=network, arrived_at=locked.now)
    if earlier := Stranger.objects.filter(member=member).first():
        stranger.votes_against, stranger.has_paused = earlier.votes_against, earlier.has_paused
        stranger.missed_turns = min(earlier.missed_turns, timing.MISSED_TURNS_ALLOWED)
    stranger.save()
    table.stays[member.pk] = stranger


def _unused_avatar(locked: LockedRoom) -> str:
    """Nor that of anyone who has only just left."""
    left = locked.room.members.filter(bot="").exclude(status=Member.Status.PRESENT)
    lately = left.order_by("-seen_at").values_list("avatar", flat=True)[: len(CODE_NAMES) // 3]
    taken = {*lately, *(each.avatar for each in locked.members)}
    return secrets.choice([each for each in CODE_NAMES if each not in taken])
