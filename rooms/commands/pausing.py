"""Pausing a slow game."""

from rooms.commands.base import Command
from rooms.locked_room import LockedRoom
from rooms.models import Member, RoomKind
from rooms.open_tables import conduct
from rooms.services import clocks


class Pause(Command, frozen=True, tag="pause"):
    allowed_in = {RoomKind.PRIVATE, RoomKind.OPEN}

    def run(self, locked: LockedRoom, sender: Member) -> None:
        clocks.match_pause(locked, sender)
        if locked.room.is_open_table:
            conduct.pause_spend(locked, sender)


class Resume(Command, frozen=True, tag="resume"):
    allowed_in = {RoomKind.PRIVATE, RoomKind.OPEN}

    def run(self, locked: LockedRoom, sender: Member) -> None:
        clocks.match_resume(locked, sender)
