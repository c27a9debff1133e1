"""Table mode, in which nobody types a name: the shared screen, and phones that show the key."""

from django.db import transaction

from accounts.models import Player
from games.phrases import phrase
from games.rules.classic.spec import GENTLE
from games.rules.classic.table_mode import KEY, SPEC, TABLE
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Room
from rooms.selectors.order import may_choose_seat
from rooms.services.locking import room_locked
from rooms.services.matches import match_start
from rooms.services.members import member_join, numbered_name
from rooms.services.packs import room_choose_pack
from rooms.services.rooms import room_create, room_set_options
from rooms.services.seating import member_sit


@transaction.atomic
def room_create_for_table(player: Player, name: str, *, pack: str, is_gentle: bool) -> Room:
    room = room_create(player, name, SPEC.name, to_play=False)
    with room_locked(room.pk) as locked:
        member_sit(locked, locked.members[0], TABLE)
        room_choose_pack(locked, pack)
        room_set_options(locked, {GENTLE.key: is_gentle})
        match_start(locked, after=0)
    return room


def key_take(locked: LockedRoom, player: Player, name: str, *, past_lock: bool = False) -> None:
    """A number after the name tells two Spymasters apart."""
    if locked.room.game != SPEC.name:
        raise Refusal("not_allowed", phrase("This room is no longer in one-screen mode."))
    name = numbered_name(locked, name)
    member = member_join(locked, player, name, to_play=False, past_lock=past_lock)
    if member.place == TABLE:
        reason = phrase("This device is the shared screen. Scan the code with another.")
        raise Refusal("not_allowed", reason)
    if may_choose_seat(locked, member):
        member_sit(locked, member, KEY)
