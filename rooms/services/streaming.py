"""A room on a stream: hiding its code, replacing it, and its watch-only link."""

from rooms.codes import new_code, new_secret
from rooms.locked_room import LockedRoom
from rooms.models import MembersAddress, Room
from rooms.services.storage import ADDRESS_BYTES


def code_hide(locked: LockedRoom, *, is_hidden: bool) -> None:
    if is_hidden == locked.room.hides_code:
        return
    if not locked.room.private_address:
        locked.update_room(private_address=new_secret())
        _keep_for_members(locked, MembersAddress(address=locked.room.private_address))
    _links_change(locked, hides_code=is_hidden)


def code_replace(locked: LockedRoom) -> None:
    _keep_for_members(locked, MembersAddress(address=locked.room.code, was_code=True))
    unused = (code for code in iter(new_code, None) if not Room.objects.filter(code=code).exists())
    _links_change(locked, code=next(unused))
    # Whoever is waiting came by the old code, which must admit nobody.
    locked.room.join_requests.all().delete()
    for member in (each for each in locked.members if each.claim_requests):
        locked.update_member(member, claim_requests=[])


def watch_link_set(locked: LockedRoom, *, is_on: bool) -> None:
    """Either way, the link that there was stops working."""
    _links_change(locked, watch_key=new_secret() if is_on else None)


def _keep_for_members(locked: LockedRoom, address: MembersAddress) -> None:
    address.room = locked.room
    address.save()
    locked.bytes_stored += ADDRESS_BYTES


def _links_change(locked: LockedRoom, **fields: object) -> None:
    locked.update_room(**fields, links_version=locked.room.links_version + 1)
