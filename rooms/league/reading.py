"""A season as people read it: totals, with today's names put to them."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.db.models import Count

from accounts.models import Player
from games.phrases import Phrase
from games.rules.engine import Json
from games.rules.registry import GAMES
from rooms.league.counting import tally_of
from rooms.league.tally import Person, Run, Score, Tally
from rooms.models import GROUP_KINDS, Match, Member, Participant, Room, RoomKind, Season, Series
from rooms.selectors.addresses import first_code
from rooms.selectors.identities import members_of

PAIRS_SHOWN = 3
SERIES_SHOWN = 10


@dataclass(frozen=True)
class Row:
    member: Member
    person: Person

    @property
    def roles(self) -> Iterator[tuple[str, str, Score]]:
        for name, engine in GAMES.items():
            for role, score in sorted(self.person.roles.get(name, {}).items()):
                yield engine.spec.title, Phrase(role, {}), score

    @property
    def cards_a_clue(self) -> float:
        return self.person.cards / self.person.clues if self.person.clues else 0


class League:
    def __init__(self, season: Season, tally: Tally) -> None:
        self.season = season
        self.tally = tally

    @cached_property
    def members(self) -> dict[int, Member]:
        """For each person, the Member that they go by now."""
        everyone = self.season.room.members.filter(bot="")
        by_claim = sorted(everyone, key=lambda each: (each.is_present, bool(each.player_id)))
        return {self.tally.same_as.get(each.number, each.number): each for each in by_claim}

    @cached_property
    def rows(self) -> list[Row]:
        rows = [Row(self.members[number], each) for number, each in self.tally.people.items()]
        return sorted(rows, key=_standing)

    @property
    def spymasters(self) -> list[Row]:
        givers = (row for row in self.rows if row.person.clues)
        return sorted(givers, key=lambda row: -row.cards_a_clue)

    @property
    def partnerships(self) -> list[tuple[list[Member], Score]]:
        """The pairs that stand out. One win is luck, and a tie is shown whole or not at all."""
        pairs = [each for each in self.tally.pairs.items() if each[1].won > 1]
        pairs.sort(key=lambda each: -_strength(each[1]))
        left_out = _strength(pairs[PAIRS_SHOWN][1]) if len(pairs) > PAIRS_SHOWN else 0
        return [
            ([self.members[int(number)] for number in pair.split()], score)
            for pair, score in pairs
            if _strength(score) > left_out
        ]

    @property
    def runs(self) -> list[tuple[list[Member], Run]]:
        return [([self.members[each] for each in run.partners], run) for run in self.tally.runs]

    @property
    def called_off(self) -> list[tuple[Member, int]]:
        """Who has called matches off, and how many, the most first."""
        season = self.season
        matches = Match.objects.filter(abandoned_by__room=season.room, number__gt=season.after)
        if season.through is not None:
            matches = matches.filter(number__lte=season.through)
        counts: Counter[int] = Counter()
        for number, count in matches.values_list("abandoned_by__number").annotate(Count("pk")):
            counts[self.tally.same_as.get(number, number)] += count
        return [(self.members[number], count) for number, count in counts.most_common()]

    @property
    def series(self) -> list[tuple[Series, dict[str, int], list[Member]]]:
        """The latest that were won, with their scores and those who won the deciding match."""
        season = self.season
        won = season.room.series.exclude(winner="").order_by("-number")
        if season.opened_at:
            won = won.filter(ended_at__gt=season.opened_at)
        if season.closed_at:
            won = won.filter(ended_at__lte=season.closed_at)
        return [(each, each.wins(), _deciders(each)) for each in won[:SERIES_SHOWN]]


def _standing(row: Row) -> tuple[int, ...]:
    person, total = row.person, row.person.total
    rank = person.rating is None, person.is_provisional, -(person.rating or 0)
    return *rank, -total.won, total.played


def _strength(score: Score) -> float:
    """Each pair starts with a win and a loss, so that a short record does not top a long one."""
    return (score.won + 1) / (score.played + 2)


def _deciders(series: Series) -> list[Member]:
    """As History lists them."""
    matches = series.matches.defer("state").prefetch_related("participants__member")
    players = matches.latest("number").players
    winners = (each.member for each in players if each.result == Participant.Result.WON)
    return sorted(winners, key=lambda each: each.number)


def seasons_of(room: Room) -> list[Season]:
    """The first is not stored until it has something to keep."""
    return list(room.seasons.defer("tally")) or [Season(room=room, number=1)]


def league_export(player: Player) -> list[Json]:
    entries = []
    members = members_of(player).filter(room__kind__in=GROUP_KINDS).select_related("room")
    members = members.exclude(room__kind=RoomKind.OPEN)
    named = members.annotate(first_code=first_code("room"))
    for member in {each.room_id: each for each in named.order_by("pk")}.values():
        for season in seasons_of(member.room):
            tally = tally_of(season)
            if person := tally.people.get(tally.same_as.get(member.number, member.number)):
                entries.append(
                    {
                        "room": member.first_code,
                        "season": season.number,
                        "played": person.total.played,
                        "won": person.total.won,
                        "rating": person.rating,
                    }
                )
    return entries
