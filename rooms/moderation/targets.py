"""The member or message that a command names, if its sender may act on it."""

from games.phrases import phrase
from games.rules.engine import SPECTATOR, Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Member, Message
from rooms.selectors.devices import holder
from rooms.selectors.messages import message_named
from rooms.selectors.order import keeps_order


def member_or_leaver(locked: LockedRoom, number: int) -> Member:
    """Someone who has left can still be dealt with, or they would say their piece and go."""
    left = locked.room.members.exclude(status=Member.Status.PRESENT).filter(number=number, bot="")
    return left.first() or locked.member(number)


def member_under(locked: LockedRoom, sender: Member, number: int) -> Member:
    member = member_or_leaver(locked, number)
    if member == sender:
        raise Refusal("not_allowed", phrase("You can't do that to yourself."))
    check_outranks(locked, sender, member)
    return member


def check_outranks(locked: LockedRoom, sender: Member, member: Member) -> None:
    if sender.pk != locked.room.host_id and keeps_order(locked.room, member):
        raise Refusal("host_only", phrase("A helper can't do that to the host or another helper."))


def message_under(locked: LockedRoom, sender: Member, number: int, at: float) -> Message:
    reader = holder(locked, sender)
    message = message_named(locked, reader.seat if reader else SPECTATOR, number, at)
    if message.member != sender:
        check_outranks(locked, sender, message.member)
    return message
