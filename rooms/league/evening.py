"""A room's latest sitting, summed up to share. It holds nothing that leads to the room."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils.translation import ngettext

from games.phrases import listed
from games.wording import worded
from games.words.text import tidy
from rooms.league.counting import clues_given, matches_count
from rooms.league.reading import League
from rooms.league.tally import Tally
from rooms.models import Match, Member, Room

# So long between the ends of two matches, and they belong to different evenings.
BREAK = timedelta(hours=4)
MOST_MATCHES = 100


@dataclass(frozen=True)
class BestClue:
    word: str
    cards: int
    giver: Member


@dataclass(frozen=True)
class Evening:
    matches: int
    ended_at: datetime | None
    most_wins: int
    winners: list[Member]
    best_clue: BestClue | None

    @property
    def lines(self) -> list[str]:
        played = ngettext(
            "We played %(count)s match on Cluehouse.",
            "We played %(count)s matches on Cluehouse.",
            self.matches,
        )
        lines = [played % {"count": self.matches}]
        if self.winners:
            won = ngettext(
                "Most wins: %(names)s, with %(count)s win.",
                "Most wins: %(names)s, with %(count)s wins.",
                self.most_wins,
            )
            names = worded(listed([str(each) for each in self.winners]))
            lines.append("🏆 " + won % {"names": names, "count": self.most_wins})
        if clue := self.best_clue:
            best = ngettext(
                "Best clue: “%(clue)s” by %(name)s, which found %(count)s card.",
                "Best clue: “%(clue)s” by %(name)s, which found %(count)s cards.",
                clue.cards,
            )
            lines.append(
                "💡 " + best % {"clue": clue.word, "name": clue.giver, "count": clue.cards}
            )
        return lines


def evening_of(league: League) -> Evening | None:
    """It counts as the league does, but takes no notice of where a season ends."""
    matches = _latest_sitting(league.season.room)
    if not matches:
        return None
    tonight = League(league.season, Tally(same_as=league.tally.same_as))
    matches_count(tonight.tally, matches)
    most = max((row.person.total.won for row in tonight.rows), default=0)
    winners = [row.member for row in tonight.rows if most and row.person.total.won == most]
    return Evening(len(matches), matches[-1].ended_at, most, winners, _best_clue(tonight, matches))


def _latest_sitting(room: Room) -> list[Match]:
    finished = room.matches.filter(ended_at__isnull=False, is_abandoned=False)
    sitting: list[tuple[int, datetime]] = []
    for pk, ended_at in finished.order_by("-number").values_list("pk", "ended_at")[:MOST_MATCHES]:
        if ended_at is None or (sitting and sitting[-1][1] - ended_at >= BREAK):
            break
        sitting.append((pk, ended_at))
    matches = finished.filter(pk__in=[pk for pk, _ in sitting]).order_by("number")
    return list(matches.prefetch_related("participants__member"))


def _best_clue(league: League, matches: list[Match]) -> BestClue | None:
    """Of people's clues, the first that found the most cards."""
    given, clues = clues_given(matches), []
    for match in matches:
        found = match.engine.load(match.state).cards_by_clue()
        for (number, word), cards in zip(given[match.pk], found, strict=False):
            giver = number and league.members.get(league.tally.same_as.get(number, number))
            if giver and word and cards:
                clues.append(BestClue(tidy(word), cards, giver))
    return max(clues, key=lambda clue: clue.cards, default=None)
