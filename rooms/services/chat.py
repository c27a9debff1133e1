from accounts.limits import Allowance, TooFast
from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom, Part
from rooms.models import Member, Message
from rooms.models.chat import MAX_MESSAGE_LENGTH, ROOM_CHANNEL
from rooms.selectors.filtering import clean_text
from rooms.selectors.knowledge import Knowledge
from rooms.selectors.order import check_may_chat
from rooms.selectors.rooms import chat_channels
from rooms.services.storage import ROW_BYTES, size_of


def chat_send(locked: LockedRoom, member: Member, *, channel: str, text: str) -> None:
    check_may_chat(locked, member)
    if not Knowledge(locked).may_chat(member):
        raise Refusal("muted", phrase("Your role in this match keeps you out of the chat for now."))
    if channel not in chat_channels(locked, member.seat):
        raise Refusal("not_allowed", phrase("That chat is not yours."))
    try:
        Allowance("messages", member.pk).spend()
    except TooFast as limit:
        raise Refusal("too_fast", limit.reason) from None
    message = Message.objects.create(
        room=locked.room,
        member=member,
        channel=channel,
        match=None if channel == ROOM_CHANNEL else locked.room.match,
        text=clean_text(locked.room, text, "A message", MAX_MESSAGE_LENGTH),
        sent_at=locked.now,
    )
    locked.bytes_stored += ROW_BYTES + size_of(message.text)
    locked.changed |= Part.CHAT
