from django.db import models

from accounts.models import Player
from games.words.lists import MIN_WORDS
from games.words.packs import LANGUAGES
from rooms.models.fields import QuickEncoder

CUSTOM = "custom"
MAX_PACK_NAME_LENGTH = 40
_ROW_BYTES = 500  # A row and its index entries, without the words.


class CustomPack(models.Model):
    """A player's own word list. Its words never change: an edit makes a new pack."""

    owner = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="packs")
    name = models.CharField(max_length=MAX_PACK_NAME_LENGTH)
    words = models.JSONField(encoder=QuickEncoder)  # Escapes would triple a wide character.
    meanings = models.JSONField(encoder=QuickEncoder, default=dict, help_text="By word.")
    slug = models.CharField(  # noqa: DJ001 - only nulls may repeat in a unique column
        max_length=16, unique=True, null=True, help_text="Of its link, while it has one."
    )
    language = models.CharField(max_length=8, blank=True, default="")  # Empty if nobody said.
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    @property
    def stored_size(self) -> int:
        return _ROW_BYTES + len(QuickEncoder().encode([self.words, self.meanings]).encode())

    @property
    def usual_mix(self) -> str:
        """The built-in pack that fills its boards, if it is too short to fill one itself."""
        if len(self.words) >= MIN_WORDS:
            return ""
        return self.language if self.language in LANGUAGES else "en"
