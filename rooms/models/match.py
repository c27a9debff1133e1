import secrets
from datetime import datetime, timedelta

from django.db import models
from django.db.models import Count, Q
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.rules.engine import Engine, Outcome, Spec
from games.rules.registry import GAMES
from games.rules.teams import TEAMS
from games.wording import worded
from rooms.models.fields import PhraseField, QuickEncoder
from rooms.models.room import Member, Room

LONGEST_PAUSE = timedelta(days=14)


class Series(models.Model):
    """A race to `target` won matches."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="series", db_index=False)
    number = models.PositiveIntegerField()
    target = models.PositiveSmallIntegerField()
    winner = models.CharField(max_length=10, blank=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "series"
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="series_number_once")
        ]

    def __str__(self) -> str:
        return gettext("Series %(number)s") % {"number": self.number}

    def wins(self) -> dict[str, int]:
        won = self.matches.filter(winner__in=TEAMS)
        counted = dict(won.values_list("winner").annotate(Count("pk")))
        return {team: counted.get(team, 0) for team in TEAMS}


def new_slug() -> str:
    return secrets.token_urlsafe(12)


class Match(models.Model):
    """One game, from deal to result.

    `state` is the truth of play, and the stored outcome of how it ended. The rest is there to be
    queried. A text for people is kept in English, and as a phrase in the column beside it.
    """

    class Interruption(models.TextChoices):
        LOST_TURN = "lost_turn"
        TIMEOUTS = "timeouts"  # So many that the game has paused itself.
        PAUSE = "pause"
        RESUMPTION = "resumption"

    room = models.ForeignKey(Room, models.CASCADE, related_name="matches", db_index=False)
    number = models.PositiveIntegerField()
    slug = models.CharField(
        max_length=16, unique=True, default=new_slug, help_text="Shares a recap but not the room."
    )
    series = models.ForeignKey(
        Series, models.SET_NULL, null=True, related_name="matches", db_index=False
    )
    game = models.CharField(max_length=20)
    state = models.JSONField(encoder=QuickEncoder)

    waiting_for = models.JSONField(default=list, help_text="The seats whose turn it is.")
    waiting_since = models.DateTimeField()
    turns_began = models.JSONField(default=dict, help_text="By seat, for those in waiting_for.")
    nudged_at = models.DateTimeField(null=True)
    news_due_at = models.DateTimeField(null=True, help_text="When to see who needs an alert.")
    bot_seats = models.JSONField(default=list)
    bots_due_at = models.DateTimeField(null=True)
    bots_picks = models.JSONField(default=list, help_text="How sure each is of its latest.")
    bots_excuse = models.TextField(blank=True, default="", help_text="Why a bot can't move yet.")
    bots_excuse_phrase = PhraseField(null=True)
    is_deserted = models.BooleanField(default=False, help_text="No person holds a seat.")
    stopped_at = models.DateTimeField(null=True, help_text="While it is deserted or paused.")
    clock_started_at = models.DateTimeField(null=True, help_text="From version 1.2.")
    interruption = models.CharField(
        max_length=10, choices=Interruption, blank=True, default="", help_text="The latest."
    )
    interrupted_at = models.DateTimeField(null=True)
    interrupted_by = models.JSONField(default=list, help_text="Who lost the turn, or paused.")
    shares_devices = models.BooleanField(default=False, help_text="Spares other moves a query.")
    picks_logged = models.PositiveSmallIntegerField(default=0)

    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True)
    is_abandoned = models.BooleanField(default=False)
    abandoned_by = models.ForeignKey(
        Member, models.SET_NULL, null=True, related_name="+", db_index=False
    )
    winner = models.CharField(max_length=10, blank=True, help_text="A colour, if one won.")
    winning_seats = models.JSONField(default=list)
    is_draw = models.BooleanField(default=False)
    summary = models.TextField(blank=True)
    summary_phrase = PhraseField(null=True)

    class Meta:
        verbose_name_plural = "matches"
        constraints = [models.UniqueConstraint(fields=["room", "number"], name="match_number_once")]
        indexes = [
            models.Index(fields=["series", "winner"], name="match_series_winner"),
            models.Index(
                fields=["waiting_since"], name="match_waiting", condition=Q(ended_at=None)
            ),
            models.Index(
                fields=["news_due_at"], name="match_news", condition=Q(news_due_at__isnull=False)
            ),
            models.Index(
                fields=["abandoned_by", "number"],
                name="match_abandoned_by",
                condition=Q(abandoned_by__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return gettext("%(game)s, match %(number)s") % {
            "game": worded(self.spec.title),
            "number": self.number,
        }

    def get_absolute_url(self) -> str:
        return reverse("recap", args=[self.slug])

    @property
    def engine(self) -> type[Engine]:
        return GAMES[self.game]

    @property
    def spec(self) -> Spec:
        return self.engine.spec

    @property
    def is_nudged(self) -> bool:
        return self.nudged_at is not None and self.nudged_at >= self.waiting_since

    @property
    def is_paused(self) -> bool:
        """By a player."""
        return self.interruption == self.Interruption.PAUSE and self.ended_at is None

    @property
    def pause_ends_at(self) -> datetime | None:
        return (
            self.interrupted_at + LONGEST_PAUSE if self.is_paused and self.interrupted_at else None
        )

    @property
    def is_stopped(self) -> bool:
        """No clock runs, and no bot moves."""
        return self.is_deserted or self.is_paused

    @property
    def countdown_began(self) -> datetime:
        return self.clock_started_at or self.waiting_since

    @property
    def ending(self) -> str:
        """The summary, as a phrase if it was stored with one."""
        return self.summary_phrase or self.summary

    @property
    def outcome(self) -> Outcome | None:
        """As it was judged at the time, whatever the rules have become since."""
        if self.ended_at is None or self.is_abandoned:
            return None
        return Outcome(self.ending, frozenset(self.winning_seats), self.winner, self.is_draw)

    @property
    def players(self) -> list["Participant"]:
        """Those whom it counts for or, if it judged nobody, all who held a seat. Each once."""
        everyone = list(self.participants.all())
        first: dict[object, Participant] = {}
        for each in [each for each in everyone if each.result] or everyone:
            # A bot that is seated again is a new member.
            first.setdefault(each.member.name if each.member.bot else each.member.person, each)
        return list(first.values())


class Participant(models.Model):
    """A seat that a member has held in a match. Every page that gives credit reads these."""

    class Result(models.TextChoices):
        WON = "won", _("Won")
        LOST = "lost", _("Lost")
        DRAWN = "drawn", _("Drawn")

        @classmethod
        def of(cls, outcome: Outcome, seat: str) -> "Participant.Result":
            if outcome.is_draw:
                return cls.DRAWN
            return cls.WON if seat in outcome.winners else cls.LOST

    match = models.ForeignKey(Match, models.CASCADE, related_name="participants", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="participations")
    seat = models.CharField(max_length=30)
    is_late = models.BooleanField(
        default=False, help_text="They took it after the deal. Version 1.0 did not say."
    )
    is_final = models.BooleanField(default=False, help_text="They held it at the end.")
    result = models.CharField(
        max_length=10, choices=Result, blank=True, help_text="For the one seat that counts."
    )

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["match", "member", "seat"], name="participant_once")
        ]

    def __str__(self) -> str:
        return f"{self.member} as {self.seat}"

    @property
    def team(self) -> str:
        return next((team for team in TEAMS if self.seat.startswith(team)), "")


class Sighting(models.Model):
    """A browser has been shown a seat's secrets. It is kept until the match ends."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="sightings")
    browser = models.BigIntegerField(
        db_index=True, help_text="A player's key, or that of a guest whose merge is waiting."
    )
    seat = models.CharField(max_length=30)
    dealt_to = models.PositiveIntegerField(
        null=True, help_text="If the deal showed it, the number of the device's owner."
    )

    def __str__(self) -> str:
        return f"{self.seat} in browser {self.browser}"


class Move(models.Model):
    """A line of a match's audit trail. A timeout has no member."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves")
    member_number = models.PositiveIntegerField(null=True)
    seat = models.CharField(max_length=30, blank=True, default="", help_text="From version 1.2.")
    action = models.JSONField()
    remark = PhraseField(null=True, help_text="Why a bot made it. It is secret until the end.")
    made_at = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.action["type"])
