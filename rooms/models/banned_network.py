from django.db import models

from accounts.models import Player
from rooms.models.room import Room


class BannedNetwork(models.Model):
    """Where a player was when they were banned. It stays if they delete their data.

    New players from it must wait before they join one of `rooms`, or an open table.
    """

    network = models.CharField(max_length=32, db_index=True, help_text="As Player.network.")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    rooms = models.ManyToManyField(Room, related_name="+")
    banned_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Banned network {self.pk}"
