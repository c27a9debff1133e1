"""Questions about an event. A table's members have the numbers that they have in the hall."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils.functional import cached_property

from games.bots.players import why_bots_cannot_play
from games.phrases import phrase
from games.rules.engine import Engine, Refusal, Spec
from games.rules.registry import all_specs
from rooms.events.mixing import Party
from rooms.locked_room import LockedRoom
from rooms.models import Event, Match, Member, Room, Table
from rooms.packs import room_pack

# A phone that has just dozed off, or is between two pages, still gets a table.
JUST_GONE = timedelta(minutes=1)


def event_specs() -> list[Spec]:
    return [spec for spec in all_specs() if spec.table_size]


@dataclass
class TableNow:
    """A table as it was read, without its lock."""

    table: Table
    room: Room
    members: list[Member]

    @cached_property
    def game(self) -> Engine | None:
        """Of the match that counts."""
        match = self.table.match
        return match.engine.load(match.state) if match else None

    @property
    def is_playing(self) -> bool:
        return self.table.match is not None and self.table.match.ended_at is None

    @property
    def is_finished(self) -> bool:
        return not (self.is_playing or self.table.deals_at)

    @property
    def players(self) -> list[Member]:
        return [each for each in self.members if plays(each)]


def table_of(hall: Room, member: Member) -> Table | None:
    copies = Member.objects.filter(
        room__hall=hall, number=member.number, status=Member.Status.PRESENT
    )
    tables = Table.objects.filter(room__in=copies.values("room"))
    return tables.select_related("room").defer("room__memory").first()


def plays(member: Member) -> bool:
    """Whether this is a person who wants a seat."""
    return member.is_person and bool(member.place or member.is_queued)


def players_there(members: Iterable[Member], now: datetime) -> list[Member]:
    return [
        each
        for each in members
        if plays(each) and (each.is_online or each.seen_at > now - JUST_GONE)
    ]


def parties_of(members: Iterable[Member]) -> list[Party]:
    """The largest first."""
    by_device = defaultdict(list)
    for member in members:
        by_device[member.device_id or member.pk].append(member.number)
    return sorted(map(tuple, by_device.values()), key=len, reverse=True)


def why_no_bots(room: Room) -> str:
    return why_bots_cannot_play(room.game, room_pack(room))


def why_no_tables(room: Room) -> str:
    """With this game and these words."""
    if not room.spec.table_size:
        title = room.spec.title
        return phrase("%(game)s can't be played at an event. Choose another game.", game=title)
    try:
        room.engine.check_pack(room_pack(room))
    except Refusal as refusal:
        return refusal.reason
    return ""


def why_no_round(hall: LockedRoom) -> str:
    room, spec = hall.room, hall.room.spec
    if reason := why_no_tables(room):
        return reason
    people = len(players_there(hall.members, hall.now))
    if not people:
        return phrase("Nobody is here to play yet.")
    if people < spec.fewest_players and why_no_bots(room):
        return phrase(
            "%(game)s needs at least %(least)s people, and bots can't fill in here.",
            game=spec.title,
            least=spec.fewest_players,
        )
    return ""


def has_outgrown_its_game(locked: LockedRoom) -> bool:
    """Whether a private room would do better at several tables."""
    spec = locked.room.spec
    if locked.is_playing or locked.room.is_slow or not spec.table_size:
        return False
    people = sum(plays(each) and each.is_online for each in locked.members)
    return people > (spec.most_players or 2 * spec.table_size - 1)


def finished_matches(event: Event) -> QuerySet[Match]:
    """Those that count, whether they are still at their tables or in the hall's history."""
    ended = Match.objects.filter(table__event=event, ended_at__isnull=False, is_abandoned=False)
    return ended.select_related("table").order_by("ended_at", "pk")
