from datetime import date, timedelta
from functools import cached_property

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from accounts.models import MAX_NAME_LENGTH, Player
from daily import days
from daily.dealing import Puzzle
from daily.marks import BLACK
from games.rules.express.scoring import PERFECT
from rooms.models import Match
from rooms.models.match import new_slug

# A server whose clock is ahead opens a board that much sooner.
LAST_DEAL_BEFORE = timedelta(minutes=2)
MAX_CLUE_LENGTH = 40


class BoardSeed(models.Model):
    """The site's one `Seed`. `migrate` stores it, so that a new SECRET_KEY changes no board."""

    rota_key = models.BinaryField()
    board_key = models.BinaryField()

    def __str__(self) -> str:
        return "The boards' seed"


class DailyBoard(models.Model):
    """A day's puzzle, stored whole, so that no later change to the deck or the bot alters it."""

    number = models.IntegerField(primary_key=True)
    dealt = models.JSONField()

    class Meta:
        verbose_name = gettext_lazy("Daily Board")
        verbose_name_plural = gettext_lazy("Daily Boards")
        permissions = [("preview_dailyboard", "Can see a Daily Board early")]

    def __str__(self) -> str:
        return f"Daily Board #{self.number}"

    @property
    def is_secret(self) -> bool:
        """An attempt at it can still count, or will."""
        return self.number >= days.oldest_open_number()

    @property
    def can_be_dealt_again(self) -> bool:
        return timezone.now() < days.opens_at(self.number) - LAST_DEAL_BEFORE

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle.load(self.dealt)


class RetiredTheme(models.Model):
    """A theme that no new board uses."""

    clue = models.CharField(gettext_lazy("clue"), max_length=MAX_CLUE_LENGTH, unique=True)
    retired_at = models.DateTimeField(gettext_lazy("retired at"), auto_now_add=True)

    class Meta:
        verbose_name = gettext_lazy("retired theme")
        verbose_name_plural = gettext_lazy("retired themes")

    def __str__(self) -> str:
        return self.clue.upper()


class ClueFlag(models.Model):
    """A player found a clue of their hand unfair."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="clue_flags", db_index=False)
    board = models.ForeignKey(DailyBoard, models.CASCADE, related_name="flags")
    clue = models.CharField(max_length=MAX_CLUE_LENGTH)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "board", "clue"], name="clue_flag_once")
        ]

    def __str__(self) -> str:
        return f"Flag {self.pk} on board #{self.board_id}"


class Attempt(models.Model):
    """A player's go at a board. The result is copied here, so that it outlives the match."""

    class Result(models.TextChoices):
        OPEN = "open", gettext_lazy("Playing")
        WON = "won", gettext_lazy("Won")
        LOST = "lost", gettext_lazy("Lost")
        DRAWN = "drawn", pgettext_lazy("a drawn game", "Drawn")
        LATE = "late", gettext_lazy("Out of time")

    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    board = models.ForeignKey(DailyBoard, models.PROTECT, related_name="attempts", db_index=False)
    is_practice = models.BooleanField(default=False)
    is_displaced = models.BooleanField(
        default=False, help_text="It counted until a merge made it practice. Its link works on."
    )
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="attempt")
    started_at = models.DateTimeField()
    first_move_at = models.DateTimeField(null=True, help_text="Copied here when the match ends.")

    result = models.CharField(max_length=10, choices=Result, default=Result.OPEN)
    score = models.SmallIntegerField(null=True)
    bot_score = models.SmallIntegerField(null=True)
    marks = models.CharField(max_length=200, blank=True, help_text="See daily.marks.")
    solved = models.SmallIntegerField(null=True, help_text="See daily.explaining.")
    is_returning = models.BooleanField(
        default=False, help_text="Its player has finished an earlier day's attempt that counts."
    )

    slug = models.CharField(max_length=16, unique=True, default=new_slug)
    shown_name = models.CharField(
        max_length=MAX_NAME_LENGTH, blank=True, help_text="On the shared page, if they chose one."
    )

    class Meta:
        constraints = [
            # One that counts, and beside it the latest practice.
            models.UniqueConstraint(
                fields=["player", "is_practice", "board"],
                condition=Q(is_displaced=False),
                name="attempt_once",
            )
        ]
        indexes = [
            models.Index(fields=["player", "board"], name="attempt_player"),
            models.Index(
                fields=["board", "score", "solved"],
                name="attempt_scores",
                condition=Q(is_practice=False, is_returning=True),
            ),
            models.Index(fields=["board"], name="attempt_open", condition=Q(result="open")),
        ]

    def __str__(self) -> str:
        return f"{self.player} on board #{self.board_id}"

    def get_absolute_url(self) -> str:
        return reverse("daily:practice" if self.is_practice else "daily:board", args=[self.day])

    @property
    def day(self) -> date:
        return days.day_of(self.board_id)

    @property
    def standing(self) -> Result:
        """The result, which for an open attempt depends on the time."""
        is_closed = not self.is_practice and self.board_id < days.oldest_open_number()
        if is_closed and self.result == self.Result.OPEN:
            return self.Result.LATE
        return self.Result(self.result)

    @property
    def is_open(self) -> bool:
        return self.standing == self.Result.OPEN

    @property
    def is_perfect(self) -> bool:
        return self.score == PERFECT

    @property
    def met_black_chit(self) -> bool:
        return self.marks.endswith(BLACK.letter)

    @property
    def verdict(self) -> str:
        """The result in a few words, with the scores if the game was played out."""
        if self.score is None:
            return str(self.standing.label)
        if self.met_black_chit:
            return gettext("Lost by guessing the Black Chit")
        if self.score == self.bot_score and self.result == self.Result.LOST:
            return gettext("Lost at %(score)s each, because the bot finished first") % {
                "score": self.score
            }
        wordings = {
            self.Result.WON: gettext("Won %(score)s to %(bot_score)s"),
            self.Result.LOST: gettext("Lost %(score)s to %(bot_score)s"),
            self.Result.DRAWN: gettext("Drew %(score)s to %(bot_score)s"),
        }
        return wordings[self.standing] % {"score": self.score, "bot_score": self.bot_score}
