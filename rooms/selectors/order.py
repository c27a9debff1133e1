"""Who keeps order in a room, and what they have ruled. See docs/keeping-order.md."""

from rooms.models import Member, Room


def keeps_order(room: Room, member: Member) -> bool:
    """Whether they are the host or a helper."""
    return member.pk == room.host_id or member.is_helper
