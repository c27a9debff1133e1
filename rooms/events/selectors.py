"""Questions about an event. A table's members have the numbers that they have in the hall."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils.functional import cached_property

from games.bots.players import why_bots_cannot_play
from games.phrases import phrase
from games.rules.engine import Engine, Refusal, Spec
from games.rules.lineups import NEXT, PASS
from games.rules.registry import all_specs
from rooms.events.mixing import Party, meetings_at
from rooms.locked_room import LockedRoom
from rooms.models import Event, Match, Member, Participant, Room, Table
from rooms.packs import room_pack

# A phone that has just dozed off, or is between two pages, still gets a table.
JUST_GONE = timedelta(minutes=1)
# Added to a person's place in the line to lead, in which a turn that they have had counts 2.
_BY_WISH = {NEXT: -1, "": 0, PASS: 1000}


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


class LockedEvent:
    """An event while its hall's lock is held. That lock comes before any table's."""

    def __init__(self, hall: LockedRoom) -> None:
        self.hall, self.now = hall, hall.now
        self.event = Event.objects.get(hall=hall.room)

    def tables(self) -> list[TableNow]:
        """Those of the running round, read afresh."""
        members: defaultdict[int, list[Member]] = defaultdict(list)
        present = Member.objects.filter(room__hall=self.hall.room, status=Member.Status.PRESENT)
        for member in present.order_by("number"):
            members[member.room_id].append(member)
        tables = self.event.tables.filter(room__isnull=False).select_related("room", "match")
        return [
            TableNow(each, each.room, members[each.room.pk])
            for each in tables.defer("room__memory")
            if each.room
        ]

    @property
    def time_left(self) -> timedelta:
        """Of this stage."""
        return (self.event.ends_at or self.now) - (self.event.paused_at or self.now)

    @cached_property
    def line(self) -> dict[int, int]:
        """Nobody leads twice before everyone has once, unless the others would rather not."""
        leads = {place.key for spec in event_specs() for place in spec.places if place.is_lead}
        led = Counter(number for _, number, seat in self._seats_held if seat in leads)
        return {
            each.number: 2 * led[each.number] + _BY_WISH[each.wish] for each in self.hall.members
        }

    @property
    def meetings(self) -> Counter[tuple[int, int]]:
        by_match = defaultdict(set)
        for match_id, number, _ in self._seats_held:
            by_match[match_id].add(number)
        return meetings_at(by_match.values())

    @cached_property
    def _seats_held(self) -> list[tuple[int, int, str]]:
        held = Participant.objects.filter(match__table__event=self.event)
        return list(held.values_list("match", "member__number", "seat"))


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
    return ended.select_related("table").order_by("table__round", "table__number")
