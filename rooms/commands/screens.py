"""Letting a TV in."""

from rooms.commands.base import HOSTED, HostCommand
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.services import screens


class InviteScreen(HostCommand, frozen=True, tag="invite_screen"):
    allowed_in = HOSTED

    def run(self, locked: LockedRoom, sender: Member) -> None:
        screens.screen_invite(locked)
