"""Pausing a slow game."""

from rooms.commands.base import Command
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.services import clocks


class Pause(Command, frozen=True, tag="pause"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        clocks.match_pause(locked, sender)


class Resume(Command, frozen=True, tag="resume"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        clocks.match_resume(locked, sender)
