from django.db import models

from rooms.models.match import Match
from rooms.models.room import Member, Room

ROOM_CHANNEL = "room"
MAX_MESSAGE_LENGTH = 500


class Message(models.Model):
    """A line of chat: for the room, or for one team in one match."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="messages", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="messages")
    channel = models.CharField(max_length=10, default=ROOM_CHANNEL)
    match = models.ForeignKey(
        Match, models.CASCADE, null=True, related_name="messages", db_index=False
    )
    text = models.CharField(max_length=MAX_MESSAGE_LENGTH)
    sent_at = models.DateTimeField()

    class Meta:
        indexes = [
            models.Index(fields=["room", "channel", "-id"], name="message_latest"),
            models.Index(fields=["match", "channel", "-id"], name="message_latest_private"),
        ]

    def __str__(self) -> str:
        return f"{self.member}: {self.text}"
