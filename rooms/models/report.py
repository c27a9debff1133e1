from django.db import models

from accounts.models import MAX_NAME_LENGTH
from rooms.models.room import Member, Room


class Report(models.Model):
    """A name or a message, as it stood when a player asked the operator to look at it."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="reports")
    reporter = models.ForeignKey(Member, models.CASCADE, related_name="reports_filed")
    member = models.ForeignKey(Member, models.CASCADE, related_name="reports")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    message = models.TextField(blank=True, help_text="Empty when it is the name that is reported.")
    filed_at = models.DateTimeField()
    is_settled = models.BooleanField("settled", default=False)

    def __str__(self) -> str:
        return f"A message from {self.name}" if self.message else f"The name {self.name}"
