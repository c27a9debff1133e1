"""Turning the filter on, in a room where rude names may already be on show."""

from games.words.profanity import is_offensive
from rooms.locked_room import LockedRoom, Part
from rooms.packs import room_pack
from rooms.services.members import numbered_name


def filter_switch(locked: LockedRoom, is_on: bool) -> None:
    """What was already said stays, for the host to delete."""
    if is_on and not locked.room.has_filter:
        _replace_rude_names(locked)
    locked.update_room(has_filter=is_on)


def _replace_rude_names(locked: LockedRoom) -> None:
    room, pack = locked.room, room_pack(locked.room)

    def is_rude(name: str) -> bool:
        return is_offensive(name, pack.by_word, pack.language)

    if is_rude(room.name):
        locked.update_room(name="")
    # Those who have left are still named in the chat and the league.
    left = room.members.exclude(pk__in=[each.pk for each in locked.members])
    for member in (*locked.members, *left):
        if is_rude(member.name):
            locked.update_member(member, name=numbered_name(locked, f"Agent {member.number}"))
            locked.changed |= Part.CHAT
    for request in room.join_requests.all():
        if is_rude(request.name):
            request.name = f"Agent {request.code}"
            request.save(update_fields=["name"])
