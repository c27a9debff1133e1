"""The member or message that a command names, if its sender may act on it."""

from datetime import UTC, datetime

from django.db.models import Q

from games.phrases import phrase
from games.rules.engine import SPECTATOR, Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Member, Message
from rooms.models.chat import ROOM_CHANNEL
from rooms.selectors.devices import holder
from rooms.selectors.order import keeps_order

_NO_SUCH_MESSAGE = phrase("That message is no longer in the chat.")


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
    """It looks only in the sender's own chat, so that a refusal betrays no private message."""
    try:
        sent_at = datetime.fromtimestamp(at, UTC)
    except (OverflowError, OSError, ValueError):
        raise Refusal("no_such_message", _NO_SUCH_MESSAGE) from None
    reader = holder(locked, sender)
    private = locked.private_chat(reader.seat if reader else SPECTATOR)
    readable = Q(channel=ROOM_CHANNEL) | Q(channel=private, match=locked.room.match)
    author = member_or_leaver(locked, number)
    message = author.messages.filter(readable, sent_at=sent_at).last()
    if message is None:
        raise Refusal("no_such_message", _NO_SUCH_MESSAGE)
    if author != sender:
        check_outranks(locked, sender, author)
    return message
