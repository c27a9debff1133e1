from django.db import models
from django.utils.translation import gettext

from rooms.models.room import Room


class Season(models.Model):
    """A stretch of a room's league. The tally follows from its matches, and can be made again."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField()
    after = models.PositiveIntegerField(default=0, help_text="The last match before it.")
    through = models.PositiveIntegerField(null=True, help_text="Its last match, once it is closed.")
    opened_at = models.DateTimeField(null=True, help_text="The first opened with the room.")
    closed_at = models.DateTimeField(null=True)
    tally = models.JSONField(default=dict)
    version = models.PositiveIntegerField(default=0, help_text="Rises with each change of tally.")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="season_number_once")
        ]

    def __str__(self) -> str:
        return gettext("Season %(number)s") % {"number": self.number}
