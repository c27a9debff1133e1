"""Table mode, in which nobody types a name: the shared screen, and phones that show the key."""

from itertools import count

from django.db import transaction

from accounts.models import Player
from games.phrases import phrase
from games.rules.classic.spec import GENTLE
from games.rules.classic.table_mode import KEY, SPEC, TABLE
from games.rules.engine import Refusal
from games.words.names import look_alike
from rooms.locked_room import LockedRoom
from rooms.models import Room
from rooms.services.locking import room_locked
from rooms.services.matches import match_start
from rooms.services.members import member_join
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


def key_take(locked: LockedRoom, player: Player, name: str) -> None:
    """A number after the name tells two Spymasters apart."""
    if locked.room.game != SPEC.name:
        raise Refusal("not_allowed", phrase("This room is no longer playing in table mode."))
    names = (name if lap == 1 else f"{name} {lap}" for lap in count(1))
    free = (each for each in names if not any(look_alike(m.name, each) for m in locked.members))
    member = member_join(locked, player, next(free), to_play=False)
    if member.place == TABLE:
        reason = phrase("This device is the shared screen. Scan the code with another.")
        raise Refusal("not_allowed", reason)
    member_sit(locked, member, KEY)
