"""The latest messages, for those who may read them."""

from games.rules.engine import Json
from rooms.locked_room import LockedRoom
from rooms.models import Message
from rooms.models.chat import ROOM_CHANNEL

MESSAGES_SHOWN = 60


def chat_parts(locked: LockedRoom) -> dict[str, list[Json]]:
    """The room's chat, alone under "" and merged with each private channel under its name."""
    channels = {seat.private_chat for seat in locked.seats.values()} - {""}
    if locked.room.is_daily_board:  # Nobody can write there.
        return {channel: [] for channel in ("", *channels)}
    latest = Message.objects.select_related("member").order_by("-pk")
    public = list(latest.filter(room=locked.room, channel=ROOM_CHANNEL)[:MESSAGES_SHOWN])
    chats = {"": public}
    for channel in channels:
        private = latest.filter(match=locked.room.match, channel=channel)[:MESSAGES_SHOWN]
        chats[channel] = [*public, *private]
    # A message's id stays on the server: a gap in the ids would betray a private message.
    return {
        channel: [
            {
                "member": message.member.number,
                "name": message.member.name,
                "channel": message.channel,
                "text": message.text,
                "at": message.sent_at.timestamp(),
            }
            for message in sorted(messages, key=lambda message: message.pk)
        ]
        for channel, messages in chats.items()
    }
