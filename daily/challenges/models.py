from functools import cached_property

import msgspec
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from games.challenges.ratings import TRIAL_GOES, Rating
from games.challenges.rules import CARDS, Board, Question, meets_black_chit, score_of
from games.rules.clue_giving import Clue
from games.words.clues import MAX_CLUE_LENGTH
from rooms.models.match import new_slug

RATINGS_KEPT = 30
_UNRATED = Rating()
_PEOPLES_ON_LADDER = Q(status="ladder", giver__isnull=False)


def no_picks() -> list[int]:
    return [0] * CARDS


class Challenge(models.Model):
    """A clue on its board. A bot's has no giver, and is stored when someone first solves it."""

    class Status(models.TextChoices):
        LADDER = "ladder", _("On the ladder")
        PRIVATE = "private", _("By link only")
        UNKNOWN_WORD = "unknown", _("By link only: not a dictionary word")
        FLAGGED = "flagged", _("Off the ladder: solvers flagged it")
        HOPELESS = "hopeless", _("Off the ladder: hardly anyone solved it")
        REMOVED = "removed", _("Removed by the site's operator")

    slug = models.CharField(max_length=16, unique=True, default=new_slug)
    deal = models.CharField(max_length=32, unique=True, help_text="A deal takes one clue.")
    giver = models.ForeignKey(Player, models.CASCADE, null=True, related_name="challenges")
    reply_to = models.ForeignKey("self", models.SET_NULL, null=True, related_name="replies")
    created_at = models.DateTimeField(db_index=True)

    language = models.CharField(max_length=8)
    dealt = models.JSONField()
    clue = models.CharField(max_length=MAX_CLUE_LENGTH)
    meant = models.JSONField()

    awaits_bot = models.BooleanField(default=False)
    bots_picks = models.JSONField(default=list)

    # Of every person who has had a go.
    solvers = models.PositiveIntegerField(default=0)
    total_score = models.PositiveIntegerField(default=0)
    times_picked = models.JSONField(default=no_picks)

    status = models.CharField(max_length=10, choices=Status)
    level = models.PositiveSmallIntegerField(default=_UNRATED.level)
    listed_at = models.DateTimeField(help_text="When it came to its level of the ladder.")
    # Of the goes that established players had on the ladder.
    counted_goes = models.PositiveIntegerField(default=0)
    counted_score = models.PositiveIntegerField(default=0)
    is_doubtful = models.BooleanField(default=False, help_text="It is on its way to retiring.")
    mu = models.FloatField(default=_UNRATED.mu)
    sigma = models.FloatField(default=_UNRATED.sigma)

    class Meta:
        indexes = [
            models.Index(
                fields=["language", "level", "listed_at", "id"],
                name="challenge_queue",
                condition=_PEOPLES_ON_LADDER,
            ),
            models.Index(
                fields=["language", "counted_goes", "-id"],
                name="challenge_on_trial",
                condition=_PEOPLES_ON_LADDER & Q(counted_goes__lt=TRIAL_GOES),
            ),
            models.Index(fields=["id"], name="challenge_untried", condition=Q(awaits_bot=True)),
        ]

    def __str__(self) -> str:
        return f"{self.clue} {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("challenges:challenge", args=[self.slug])

    @classmethod
    def of(cls, board: Board, clue: Clue, **fields: object) -> "Challenge":
        """Not yet saved."""
        dealt, meant = msgspec.to_builtins(board), list(clue.meant)
        return cls(language=board.language, dealt=dealt, clue=clue.word, meant=meant, **fields)

    @cached_property
    def board(self) -> Board:
        return msgspec.convert(self.dealt, Board)

    @property
    def question(self) -> Question:
        return Question(self.language, self.board.faces, self.clue, self.number)

    @property
    def number(self) -> int:
        return len(self.meant)

    @property
    def is_bots(self) -> bool:
        return self.giver_id is None

    @property
    def mean_score(self) -> float | None:
        return self.total_score / self.solvers if self.solvers else None

    @property
    def counted_totals(self) -> tuple[int, int, int]:
        return self.counted_goes, self.counted_score, self.number

    @property
    def bots_score(self) -> int:
        return score_of(self.board, self.meant, self.bots_picks)

    @property
    def rating(self) -> Rating:
        return Rating(self.mu, self.sigma)


class Go(models.Model):
    """A person's one try at a challenge."""

    class Vote(models.TextChoices):
        PRAISE = "praise"
        FLAG = "flag"

    player = models.ForeignKey(Player, models.CASCADE, related_name="goes", db_index=False)
    challenge = models.ForeignKey(Challenge, models.CASCADE, related_name="goes", db_index=False)
    made_at = models.DateTimeField(db_index=True)
    picks = models.JSONField()
    score = models.PositiveSmallIntegerField()
    vote = models.CharField(max_length=6, choices=Vote, blank=True)

    is_on_ladder = models.BooleanField(help_text="The ladder chose it, so it rated the solver.")
    is_counted = models.BooleanField(default=False, help_text="It rated the clue too.")
    # In points, so that a merge can take them back.
    solver_gain = models.SmallIntegerField(default=0)
    clue_gain = models.SmallIntegerField(default=0)
    giver_gain = models.SmallIntegerField(default=0)

    class Meta:
        verbose_name_plural = "goes"
        constraints = [models.UniqueConstraint(fields=["player", "challenge"], name="go_once")]
        indexes = [models.Index(fields=["challenge", "vote"], name="go_votes")]

    def __str__(self) -> str:
        return f"{self.player} on {self.challenge}"

    @property
    def is_perfect(self) -> bool:
        return self.score == len(self.picks)

    @property
    def met_black_chit(self) -> bool:
        return meets_black_chit(self.challenge.board, self.picks)


class LadderRecord(models.Model):
    """A player's two ratings, and how far they have come. It changes under the player's lock."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="ladder")

    solver_mu = models.FloatField(default=_UNRATED.mu)
    solver_sigma = models.FloatField(default=_UNRATED.sigma)
    solver_history = models.JSONField(default=list)
    giver_mu = models.FloatField(default=_UNRATED.mu)
    giver_sigma = models.FloatField(default=_UNRATED.sigma)
    giver_history = models.JSONField(default=list)

    # On the ladder only.
    first_go_at = models.DateTimeField(null=True)
    goes = models.PositiveIntegerField(default=0)
    cards_asked = models.PositiveIntegerField(default=0)
    cards_found = models.PositiveIntegerField(default=0)
    run = models.PositiveIntegerField(default=0, help_text="Perfect goes in a row.")
    is_established = models.BooleanField(default=False)
    bookmarks = models.JSONField(default=dict, help_text="See daily.challenges.ladder.")

    alerted_at = models.DateTimeField(null=True)
    alert_due_at = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"{self.player}'s ratings"

    @property
    def as_solver(self) -> Rating:
        return Rating(self.solver_mu, self.solver_sigma)

    @property
    def as_giver(self) -> Rating:
        return Rating(self.giver_mu, self.giver_sigma)

    def rate_as_solver(self, rating: Rating) -> int:
        """Returns the points gained."""
        gain = rating.points - self.as_solver.points
        self.solver_mu, self.solver_sigma = rating
        self.solver_history = _extended(self.solver_history, rating)
        return gain

    def rate_as_giver(self, rating: Rating) -> int:
        """Returns the points gained."""
        gain = rating.points - self.as_giver.points
        self.giver_mu, self.giver_sigma = rating
        self.giver_history = _extended(self.giver_history, rating)
        return gain

    def add_bookmarks(self, bookmarks: dict[str, int]) -> None:
        for name, place in bookmarks.items():
            self.bookmarks[name] = max(place, self.bookmarks.get(name, 0))


def _extended(history: list[int], rating: Rating) -> list[int]:
    return [*(history or [_UNRATED.points]), rating.points][-RATINGS_KEPT - 1 :]
