"""Carrying out a command."""

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.commands.base import Command, check_is_host
from rooms.commands.people import Leave
from rooms.commands.play import Move
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.selectors.devices import holder
from rooms.selectors.order import check_not_muted, keeps_order
from rooms.selectors.seats import ONLY_WATCHES
from rooms.services.locking import room_locked
from rooms.services.storage import storage_spend

# More than a client can have unanswered at once.
REMEMBERED_COMMANDS = 32


def command_run(
    room_id: int, member_id: int, command: Command, address: str, browser: int = 0
) -> int:
    """Carry out a command once, however often it is sent, or raise a Refusal.

    `browser` is the key of the sending player. Returns a revision of the room that shows it done.
    """
    with room_locked(room_id, sender_id=member_id) as locked:
        sender, locked.browser = locked.sender, browser
        if command.id in sender.recent_commands:
            return locked.room.revision
        command.run(locked, _actor_for(locked, command))
        storage_spend(
            locked.bytes_stored,
            member_id,
            address,
            is_move=isinstance(command, Move),
            is_departure=command.is_departure,
        )
        sender.recent_commands = [*sender.recent_commands, command.id][-REMEMBERED_COMMANDS:]
        locked.writes.update(sender, "recent_commands")
    return locked.room.revision


def _actor_for(locked: LockedRoom, command: Command) -> Member:
    """Whom the command comes from, if they may send it."""
    sender = locked.sender
    if locked.room.kind not in command.allowed_in:
        raise Refusal("not_allowed", phrase("That can't be done in this kind of room."))
    if sender.is_screen and not isinstance(command, Leave):
        raise Refusal("not_allowed", ONLY_WATCHES)
    if command.allows_helpers:
        if not keeps_order(locked.room, sender):
            raise Refusal("host_only", phrase("Only the host or a helper can do that."))
    elif command.host_only:
        check_is_host(locked, sender)
    actor = holder(locked, sender) if command.is_personal else sender
    if actor is None:
        raise Refusal("no_holder", phrase("First say who has this device."))
    if command.needs_voice:
        check_not_muted(locked.room, actor)
    return actor
