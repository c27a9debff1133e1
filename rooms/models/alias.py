from django.db import models

from accounts.models import Player
from rooms.models.room import Member


class Alias(models.Model):
    """A player's second Member of one room, left by a merge.

    Finished games name people by member number, so the two rows are never made into one.
    """

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="alias")
    player = models.ForeignKey(Player, models.CASCADE, related_name="aliases")
    is_waiting = models.BooleanField(default=True, help_text="It plays on until the match ends.")
    guest_id = models.BigIntegerField(null=True, help_text="Whose session plays it until then.")

    class Meta:
        verbose_name_plural = "aliases"

    def __str__(self) -> str:
        return f"{self.player} as {self.member}"
