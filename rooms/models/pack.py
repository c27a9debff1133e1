from django.db import models

from accounts.models import Player

CUSTOM = "custom"
MAX_PACK_NAME_LENGTH = 40


class CustomPack(models.Model):
    """A player's own word list. Its words never change: an edit makes a new pack."""

    owner = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="packs")
    name = models.CharField(max_length=MAX_PACK_NAME_LENGTH)
    words = models.JSONField()
    language = models.CharField(max_length=8, blank=True, default="")  # Empty if nobody said.
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
