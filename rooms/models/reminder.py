from django.db import models

from rooms.models.room import Member


class Reminder(models.Model):
    """The last turn that a member was e-mailed about."""

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="reminder")
    waiting_since = models.DateTimeField()
    step = models.TextField()

    def __str__(self) -> str:
        return f"{self.member} at {self.step}"
