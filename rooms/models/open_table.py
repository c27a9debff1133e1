from django.db import models
from django.db.models import Q
from django.utils.functional import cached_property

from accounts.models import Player
from rooms.models.room import Member, Room


class PairingLock(models.Model):
    """One for each pool. Whoever seats a visitor holds it, so that two don't both start a table."""

    pool = models.CharField(max_length=40, primary_key=True)

    def __str__(self) -> str:
        return self.pool


class OpenTable(models.Model):
    """What a room for strangers has besides. It changes only under that room's lock."""

    room = models.OneToOneField(Room, models.CASCADE, primary_key=True, related_name="open_table")
    pool = models.CharField(max_length=40, help_text="Its game, language and pace.")
    reserved_for = models.CharField(
        max_length=32, blank=True, help_text="A network that is at many tables already."
    )
    deals_at = models.DateTimeField(null=True)
    attended_since = models.DateTimeField(null=True, help_text="While someone is online at it.")
    offers_bot = models.BooleanField(default=False, help_text="No partner has come in a day.")

    # These follow from its members. They are stored so that an index finds the table.
    free_seats = models.PositiveSmallIntegerField(default=0)
    rank = models.SmallIntegerField(default=0, help_text="The lowest gets the next visitor.")
    people_online = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(
                fields=["pool", "reserved_for", "rank", "room"],
                name="open_table_free",
                condition=Q(free_seats__gt=0),
            ),
            models.Index(
                fields=["pool"], name="open_table_online", condition=Q(people_online__gt=0)
            ),
        ]

    def __str__(self) -> str:
        return self.pool

    @cached_property
    def stays(self) -> dict[int, "Stranger"]:
        """By member's key. It is read once for each time that the room is locked."""
        return {each.pk: each for each in self.strangers.all()}


class Stranger(models.Model):
    """A person's stay at an open table."""

    class Parting(models.TextChoices):
        AWAY = "away"
        ABSENT = "absent"  # They went before the deal, so they walked out on no match.
        IDLE = "idle"
        CLOSED = "closed"

    member = models.OneToOneField(Member, models.CASCADE, primary_key=True, related_name="stranger")
    table = models.ForeignKey(
        OpenTable, models.CASCADE, null=True, related_name="strangers", help_text="Until they go."
    )
    network = models.CharField(
        max_length=32, blank=True, help_text="A keyed digest of their address, until they go."
    )
    arrived_at = models.DateTimeField()
    has_connected = models.BooleanField(default=False)
    missed_turns = models.PositiveSmallIntegerField(default=0, help_text="In this match.")
    has_paused = models.BooleanField(default=False, help_text="In this match.")
    votes_against = models.JSONField(default=list, help_text="The voters' numbers.")
    is_ready = models.BooleanField(default=False, help_text="For the next deal.")
    wants_private_room = models.BooleanField(default=False)
    parting = models.CharField(
        max_length=10, choices=Parting, blank=True, help_text="Why the site took their seat."
    )
    moved_to = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="+")

    class Meta:
        indexes = [
            models.Index(
                fields=["network"], name="stranger_network", condition=Q(table__isnull=False)
            )
        ]

    def __str__(self) -> str:
        return str(self.member)


class Block(models.Model):
    """These two are not seated together at an open table."""

    blocker = models.ForeignKey(Player, models.CASCADE, related_name="blocks", db_index=False)
    blocked = models.ForeignKey(Player, models.CASCADE, related_name="blocks_against")
    made_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="block_once")]

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"


class Strike(models.Model):
    """A player walked out on strangers, or was removed by them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="strikes")
    was_removed = models.BooleanField()
    given_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.player} at {self.given_at}"


class SeatAlert(models.Model):
    """A player has asked to be told, once, when someone sits down at an open table."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="seat_alert"
    )
    language = models.CharField(max_length=8)
    asked_at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["language", "asked_at"], name="seat_alert_oldest")]

    def __str__(self) -> str:
        return f"{self.player} in {self.language}"
