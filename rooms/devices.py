"""Who shares a device, and whom it acts for.

A device belongs to the member who joined with it, its owner. The others on it are companions.
"""

from collections import Counter
from collections.abc import Mapping

from rooms.models import Member
from rooms.models.room import NOBODY
from rooms.table import Table


def companions(table: Table, owner: Member) -> list[Member]:
    return [each for each in table.members if each.device_id == owner.pk]


def players_on(table: Table, owner: Member) -> list[Member]:
    return [owner, *companions(table, owner)]


def owners(table: Table) -> list[Member]:
    """Of the devices that are shared, or have yet to go back to the one who is left."""
    lent = {each.device_id for each in table.members}
    return [each for each in table.members if each.pk in lent or each.acts_for is not None]


def holder(table: Table, owner: Member) -> Member | None:
    """Whom the device acts for. Between two players, that is nobody."""
    if owner.acts_for is None:
        return owner
    return None if owner.acts_for == NOBODY else table.member(owner.acts_for)


def passes_in_a_lap(table: Table, lineup: Mapping[int, str]) -> int:
    playing = Counter(each.device_id or each.pk for each in table.members if each.number in lineup)
    return max(playing.values(), default=1) - 1
