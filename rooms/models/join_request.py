from django.db import models

from accounts.models import MAX_NAME_LENGTH, Player
from rooms.models.room import Room


class JoinRequest(models.Model):
    """Someone who waits to be let into a room. They are no member, and so see nothing of it."""

    class Purpose(models.TextChoices):
        PLAY = "play"
        WATCH = "watch"
        SCREEN = "screen"  # A TV.
        KEY = "key"  # A Spymaster's phone in table mode.

    room = models.ForeignKey(Room, models.CASCADE, related_name="join_requests", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="join_requests")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    purpose = models.CharField(max_length=10, choices=Purpose)
    code = models.CharField(max_length=4, help_text="Both screens show it, and commands name it.")
    is_declined = models.BooleanField(default=False)
    expires_at = models.DateTimeField(help_text="From then, they may ask again.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "player"], name="join_request_once"),
            models.UniqueConstraint(fields=["room", "code"], name="join_request_code_once"),
        ]

    def __str__(self) -> str:
        return self.name
