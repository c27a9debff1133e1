"""Who shares a device, and whom it acts for.

A device belongs to the member who joined with it, its owner. The others on it are companions.
"""

from collections import Counter
from collections.abc import Collection, Mapping

from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.models.room import NOBODY


def companions(locked: LockedRoom, owner: Member) -> list[Member]:
    return [each for each in locked.members if each.device_id == owner.pk]


def players_on(locked: LockedRoom, owner: Member) -> list[Member]:
    return [owner, *companions(locked, owner)]


def on_devices_of(locked: LockedRoom, numbers: Collection[int]) -> list[Member]:
    """These members, and all who share a device with one of them."""
    devices = {each.device_id or each.pk for each in locked.members if each.number in numbers}
    return [each for each in locked.members if (each.device_id or each.pk) in devices]


def owners(locked: LockedRoom) -> list[Member]:
    """Of the devices that are shared, or have yet to go back to the one who is left."""
    lent = {each.device_id for each in locked.members}
    return [each for each in locked.members if each.pk in lent or each.acts_for is not None]


def holder(locked: LockedRoom, owner: Member) -> Member | None:
    """Whom the device acts for. Between two players, that is nobody."""
    if owner.acts_for is None:
        return owner
    return None if owner.acts_for == NOBODY else locked.member(owner.acts_for)


def passes_in_a_lap(locked: LockedRoom, lineup: Mapping[int, str]) -> int:
    playing = Counter(each.device_id or each.pk for each in locked.members if each.number in lineup)
    return max(playing.values(), default=1) - 1
