"""Who played on a day, worked out from the games that are stored anyway."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cached_property

from django.db.models import BigIntegerField, F, Q, QuerySet
from django.db.models.functions import Coalesce

from daily import days
from daily.challenges.models import Challenge, Go
from daily.models import Attempt
from daily.selectors import counted
from rooms.models import GROUP_KINDS, Match, Participant, Room


class Day:
    """A day in UTC. It remembers its players, for the week of counts that look back at it."""

    def __init__(self, day: date, known: dict[date, "Day"]) -> None:
        self.date = day
        self._known = known
        self._start = datetime.combine(day, time(), UTC)
        self._end = self._start + timedelta(days=1)
        known[day] = self

    def before(self, count: int) -> "Day":
        day = self.date - timedelta(days=count)
        return self._known.get(day) or Day(day, self._known)

    def holds(self, field: str) -> Q:
        return Q(**{f"{field}__gte": self._start, f"{field}__lt": self._end})

    @property
    def matches(self) -> QuerySet[Match]:
        """Those of groups that were running at some time in it."""
        # Matches have no index by time, and rooms are far fewer.
        rooms = Room.objects.filter(kind__in=GROUP_KINDS, used_at__gte=self._start)
        begun = Match.objects.filter(room__in=rooms, started_at__lt=self._end)
        return begun.exclude(ended_at__lt=self._start)

    @property
    def attempts(self) -> QuerySet[Attempt]:
        return counted().filter(board=days.number_on(self.date))

    @property
    def clues(self) -> QuerySet[Challenge]:
        return Challenge.objects.filter(self.holds("created_at")).exclude(giver=None)

    @property
    def goes(self) -> QuerySet[Go]:
        return Go.objects.filter(self.holds("made_at"))

    @cached_property
    def players(self) -> set[int]:
        people = Participant.objects.filter(member__bot="")
        seated = people.filter(match__in=self.matches.filter(self.holds("started_at")))
        moved = people.filter(
            self.holds("match__moves__made_at"),
            match__moves__member_number=F("member__number"),
            match__in=self.matches.filter(started_at__lt=self._start),
        )
        # One who shares a device has no player, and is known only in that room.
        person = Coalesce(
            "member__player",
            "member__alias__player",
            -F("member_id"),
            output_field=BigIntegerField(),
        )
        return {
            *seated.values_list(person, flat=True),
            *moved.values_list(person, flat=True).distinct(),
            *self.attempts.values_list("player", flat=True),
            *self.clues.values_list("giver", flat=True),
            *self.goes.values_list("player", flat=True).distinct(),
        }

    def came_back(self, within: int) -> int:
        """How many who played that many days before this one have played again since."""
        since = (self.before(count).players for count in range(within))
        return len(self.before(within).players & set[int]().union(*since))
