"""TVs. Each is a member, so that the lock keeps it out and the host can remove it."""

from datetime import datetime, timedelta

from accounts.models import Player
from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Member, Room
from rooms.models.room import SCREEN_NAME
from rooms.selectors.rooms import member_for, why_barred
from rooms.services.members import member_add

INVITATION_LIFETIME = timedelta(minutes=5)


def screen_invite(locked: LockedRoom) -> None:
    """Let the next TV past the lock, and nobody else."""
    locked.update_room(screen_invited_at=locked.now)


def screen_join(locked: LockedRoom, player: Player) -> None:
    room = locked.room
    screen = member_for(room.members.all(), player) or Member(player=player)
    if screen in locked.members and not player.is_banned:
        return
    if reason := why_no_screen(room, player, locked.now):
        raise Refusal("turned_away", reason)
    screen.is_screen = True
    member_add(locked, screen, screen.name if screen.keeps_name else SCREEN_NAME)
    locked.update_room(screen_invited_at=None)


def is_screen_invited(room: Room, now: datetime) -> bool:
    return bool(room.screen_invited_at and now < room.screen_invited_at + INVITATION_LIFETIME)


def why_no_screen(room: Room, player: Player | None, now: datetime) -> str:
    if player and (reason := why_barred(room, player)):
        return reason
    if room.is_locked and not is_screen_invited(room, now):
        return phrase("This room is locked. Its host can let a big screen in from the Room tab.")
    return ""
