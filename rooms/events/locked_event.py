"""An event while its hall's lock is held: its row, its tables, and what earlier rounds did."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.utils.functional import cached_property

from games.rules.lineups import NEXT, PASS
from rooms.events.mixing import meetings_at
from rooms.events.scores import people_by_number
from rooms.events.selectors import TableNow, event_specs
from rooms.locked_room import LockedRoom
from rooms.models import Event, Member, Participant
from rooms.services.locking import room_locked

# Added to a person's place in the line to lead, in which a turn that they have had counts 2.
_BY_WISH = {NEXT: -1, "": 0, PASS: 1000}


class LockedEvent:
    def __init__(self, hall: LockedRoom) -> None:
        self.hall, self.now = hall, hall.now
        self.event = Event.objects.get(hall=hall.room)

    @contextmanager
    def table_locked(self, room_id: int) -> Iterator[LockedRoom]:
        """The hall's lock always comes before a table's. The hall's sender pays for both."""
        with room_locked(room_id) as table:
            yield table
        self.hall.bytes_stored += table.bytes_stored
        self.forget_tables()

    def forget_tables(self) -> None:
        vars(self).pop("tables", None)

    @cached_property
    def tables(self) -> list[TableNow]:
        """Those of the running round. They are read again after the hall has changed one."""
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
        """Each match, person and seat. A person has the number that they go by now."""
        people = people_by_number(self.hall.room)
        held = Participant.objects.filter(match__table__event=self.event)
        return [
            (match_id, people[number].number, seat)
            for match_id, number, seat in held.values_list("match", "member__number", "seat")
            if number in people
        ]
