"""What a shared result says. None of it comes from the board."""

from dataclasses import dataclass

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _

from daily.marks import MARKS, Mark, read_marks
from daily.models import Attempt
from daily.selectors import record_of
from daily.streaks import streak_on


@dataclass(frozen=True)
class SharedResult:
    attempt: Attempt
    streak: int

    @property
    def path(self) -> str:
        return reverse("daily:shared", args=[self.attempt.slug])

    @property
    def name(self) -> str:
        return "" if self.attempt.player.is_banned else self.attempt.shown_name

    @property
    def verdict(self) -> str:
        return self.attempt.verdict

    @property
    def rows(self) -> list[list[Mark]]:
        return read_marks(self.attempt.marks)

    @property
    def legend(self) -> list[Mark]:
        return [mark for mark in MARKS.values() if mark.letter in self.attempt.marks]

    def text(self, link: str) -> str:
        # BOARD, BEAT and DRAW are cards, so even its fixed words stay clear of the deck's.
        lines = [
            _("Cluehouse Daily #%(number)s") % {"number": self.attempt.board_id},
            self._headline(),
            *("".join(mark.emoji for mark in row) for row in self.rows),
            _("Streak %(streak)s") % {"streak": self.streak},
            link,
        ]
        return "\n".join(lines)

    def _headline(self) -> str:
        attempt = self.attempt
        if attempt.met_black_chit:
            wording = _("Lost by one wrong guess ❌ (me %(score)s, the bot %(bot_score)s)")
            return wording % {"score": attempt.score, "bot_score": attempt.bot_score}
        # Translators: the verdict is like "Won 195 to 120".
        headline = _("%(verdict)s vs the bot") % {"verdict": self.verdict}
        return f"👑 {headline}" if attempt.is_perfect else headline


def shared_result(slug: str) -> SharedResult | None:
    shareable = Attempt.objects.filter(Q(is_practice=False) | Q(is_displaced=True))
    attempt = shareable.select_related("player").filter(slug=slug, score__isnull=False).first()
    if attempt is None:
        return None
    return SharedResult(attempt, streak_on(attempt.board_id, record_of(attempt.player)))
