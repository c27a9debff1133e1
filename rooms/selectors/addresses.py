"""The names that a room goes by, other than its code."""

from django.db.models import Expression, F, OuterRef, Subquery
from django.db.models.functions import Coalesce

from accounts.models import Player
from rooms.models import Member, MembersAddress, Room
from rooms.selectors.rooms import membership, public_rooms


def room_for_members(address: str) -> Room | None:
    """By its private address, or a code that it once had. Nobody else may learn of it."""
    return public_rooms().filter(members_addresses__address=address).first()


def membership_at(address: str, player: Player | None) -> Member | None:
    """In the room that goes by this code, or by this address for members."""
    if member := membership(address, player):
        return member
    room = room_for_members(address) if player else None
    return membership(room.code, player) if room else None


def watched_room(key: str) -> Room | None:
    return public_rooms().filter(watch_key=key).first()


def first_code(room: str) -> Expression:
    """Of the room at this path from a row. It tells someone who has left nothing new."""
    earlier = MembersAddress.objects.filter(room=OuterRef(room), was_code=True).order_by("pk")
    return Coalesce(Subquery(earlier.values("address")[:1]), F(f"{room}__code"))
