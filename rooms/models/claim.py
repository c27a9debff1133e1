from django.db import models

from accounts.models import Player
from rooms.models.room import Member, Room


class Claim(models.Model):
    """Lets another browser play as a member. It opens this room, and nothing else of theirs."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="claims", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="claims")
    player = models.ForeignKey(Player, models.CASCADE, related_name="claims")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="claim_once")]

    def __str__(self) -> str:
        return f"{self.player} as {self.member}"
