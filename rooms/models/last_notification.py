from django.db import models

from rooms.models.room import Member


class LastNotification(models.Model):
    """The last news that a member's device was alerted to, or was there to see."""

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="+")
    match_number = models.PositiveIntegerField(default=0)
    news = models.CharField(max_length=60, blank=True)
    interrupted_at = models.DateTimeField(null=True, help_text="As the match had it then.")

    def __str__(self) -> str:
        return f"{self.member}: {self.news}"
