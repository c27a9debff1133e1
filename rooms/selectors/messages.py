"""What members have written for others to read: chat, and lines typed in the current match."""

from datetime import UTC, datetime

from django.db.models import Q

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Message
from rooms.models.chat import ROOM_CHANNEL


def message_named(locked: LockedRoom, seat: str, number: int, at: float) -> Message:
    """It looks only at what this seat may read, so that a refusal betrays no private message."""
    room = locked.room
    readable = Q(channel=ROOM_CHANNEL) | Q(channel=locked.private_chat(seat), match=room.match)
    theirs = room.messages.filter(readable, member__number=number).select_related("member")
    sent_at = _moment(at)
    for message in [*theirs.filter(sent_at=sent_at).order_by("-pk")[:1], *_lines(locked)]:
        if (message.member.number, message.sent_at) == (number, sent_at):
            return message
    raise Refusal("no_such_message", phrase("That message is no longer in the chat."))


def messages_around(
    locked: LockedRoom, message: Message, count: int
) -> tuple[list[Message], list[Message]]:
    """Up to that many before it, and after it. Both have the oldest first."""
    if message.pk is None:
        lines = _lines(locked)
        before = [each for each in lines if each.sent_at < message.sent_at]
        return before[-count:], [each for each in lines if each.sent_at > message.sent_at][:count]
    chat = locked.room.messages.filter(channel=message.channel, match=message.match_id)
    chat = chat.select_related("member")
    before = list(chat.filter(pk__lt=message.pk).order_by("-pk")[:count])
    return before[::-1], list(chat.filter(pk__gt=message.pk).order_by("pk")[:count])


def _lines(locked: LockedRoom) -> list[Message]:
    """As unsaved messages. The game's state is what holds them."""
    lines = locked.game.lines() if locked.game else []
    authors = {each.member.number: each.member for each in locked.participants} if lines else {}
    return [
        Message(member=authors[line.player], text=line.text, sent_at=_moment(line.at))
        for line in lines
    ]


def _moment(at: float) -> datetime:
    """A time that no calendar holds becomes one at which nothing was sent."""
    try:
        return datetime.fromtimestamp(at, UTC)
    except (OverflowError, OSError, ValueError):
        return datetime.fromtimestamp(0, UTC)
