"""The host's choices for a room that is on a stream."""

from rooms.commands.base import HOSTED, HostCommand
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.services import streaming


class HideCode(HostCommand, frozen=True, tag="hide_code"):
    allowed_in = HOSTED

    hidden: bool

    def run(self, locked: LockedRoom, sender: Member) -> None:
        streaming.code_hide(locked, is_hidden=self.hidden)


class NewCode(HostCommand, frozen=True, tag="new_code"):
    allowed_in = HOSTED

    def run(self, locked: LockedRoom, sender: Member) -> None:
        streaming.code_replace(locked)


class NewWatchLink(HostCommand, frozen=True, tag="new_watch_link"):
    allowed_in = HOSTED

    def run(self, locked: LockedRoom, sender: Member) -> None:
        streaming.watch_link_set(locked, is_on=True)


class EndWatchLink(HostCommand, frozen=True, tag="end_watch_link"):
    allowed_in = HOSTED

    def run(self, locked: LockedRoom, sender: Member) -> None:
        streaming.watch_link_set(locked, is_on=False)
