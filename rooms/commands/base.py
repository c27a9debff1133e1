"""What every command has: its fields, who may send it, and what it does."""

from typing import Annotated, ClassVar

import msgspec

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom
from rooms.models import HALL_KINDS, Member, RoomKind

HOSTED = {RoomKind.PRIVATE, *HALL_KINDS}  # The kinds of room that have a host.

COMMANDS: list[type["Command"]] = []
"""Each class that defines `run` adds itself. The socket accepts these, and tests send them all."""


class Command(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    allowed_in: ClassVar[set[RoomKind]] = {RoomKind.PRIVATE}
    host_only: ClassVar[bool] = False
    allows_helpers: ClassVar[bool] = False  # Though it is the host's.
    # On a shared device it comes from the holder. Any other command comes from the owner.
    is_personal: ClassVar[bool] = False
    # It shows the room something of the sender's choosing, so a muted member can't send it.
    needs_voice: ClassVar[bool] = False
    # A bot may stand in for whoever goes, but no limit on storage keeps them in the room.
    is_departure: ClassVar[bool] = False

    id: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{1,40}\Z")]

    def __init_subclass__(cls) -> None:
        if "run" in vars(cls):
            COMMANDS.append(cls)

    def run(self, locked: LockedRoom, sender: Member) -> None:
        raise NotImplementedError


class HostCommand(Command, frozen=True):
    host_only = True


class HelperCommand(HostCommand, frozen=True):
    """For the host or a helper."""

    allowed_in = HOSTED
    allows_helpers = True


class PersonalCommand(Command, frozen=True):
    is_personal = True


def check_is_host(locked: LockedRoom, sender: Member) -> None:
    if sender.pk != locked.room.host_id:
        raise Refusal("host_only", phrase("Only the host can do that."))
