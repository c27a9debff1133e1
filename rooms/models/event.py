from django.db import models

from games.phrases import Phrase, phrase
from rooms.avatars import AVATARS
from rooms.models.match import Match
from rooms.models.room import Room

MAX_ANNOUNCEMENT_LENGTH = 200


class Event(models.Model):
    """Rounds played at many tables. Its hall is the room that holds the people, and its lock."""

    class Stage(models.TextChoices):
        LOBBY = "lobby"
        GATHERING = "gathering"  # People find their tables.
        PLAYING = "playing"
        RESULTS = "results"  # Every table has finished, and shows how.
        STANDINGS = "standings"
        PODIUM = "podium"

    hall = models.OneToOneField(Room, models.CASCADE, related_name="event")
    rounds = models.PositiveSmallIntegerField()
    minutes = models.PositiveSmallIntegerField(help_text="A round's length.")
    round = models.PositiveSmallIntegerField(default=0, help_text="The latest that has begun.")
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.LOBBY)
    ends_at = models.DateTimeField(null=True, help_text="When this stage's time is up.")
    paused_at = models.DateTimeField(null=True)
    announcement = models.CharField(max_length=MAX_ANNOUNCEMENT_LENGTH, blank=True)
    progress = models.JSONField(default=list, help_text="The tables, as the hall last saw them.")
    standings = models.JSONField(default=list, help_text="As counted after the last round.")

    def __str__(self) -> str:
        return str(self.hall)

    @property
    def is_in_a_round(self) -> bool:
        return self.stage in (self.Stage.GATHERING, self.Stage.PLAYING, self.Stage.RESULTS)


class Table(models.Model):
    """One table in one round. When the round closes, its match moves to the hall."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="tables", db_index=False)
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField(help_text="From 1. It chooses the name.")
    room = models.OneToOneField(Room, models.SET_NULL, null=True, related_name="table")
    match = models.OneToOneField(
        Match, models.SET_NULL, null=True, related_name="table", help_text="The one that counts."
    )
    deals_at = models.DateTimeField(null=True, help_text="While it waits for that match.")

    class Meta:
        ordering = ["round", "number"]
        constraints = [
            models.UniqueConstraint(fields=["event", "round", "number"], name="table_number_once")
        ]

    def __str__(self) -> str:
        return str(self.name)

    @property
    def picture(self) -> str:
        return list(AVATARS)[(self.number - 1) % len(AVATARS)]

    @property
    def name(self) -> Phrase:
        name, lap = AVATARS[self.picture], (self.number - 1) // len(AVATARS) + 1
        # Translators: a table's name, such as "Tiger 2".
        return name if lap == 1 else phrase("%(name)s %(number)s", name=name, number=lap)
