"""A room while its lock is held: its rows, its game, and what has changed."""

from collections.abc import Mapping
from datetime import UTC, datetime
from enum import Flag, auto

from django.db.models import prefetch_related_objects

# Before Python 3.12, that of functools has one lock, which every room would wait for.
from django.utils.functional import cached_property

from games.phrases import phrase
from games.rules.engine import SPECTATOR, Engine, Memory, Refusal, Seat
from rooms import db
from rooms.models import Claim, Match, Member, Participant, Room, Sighting


class Part(Flag):
    """The parts of a view. Only those that a change touches are built and sent again."""

    ROOM = auto()
    MATCH = auto()
    CHAT = auto()
    ALL = ROOM | MATCH | CHAT


class LockedRoom:
    def __init__(self, room: Room, now: datetime, sender: Member | None) -> None:
        self.room = room
        self.now = now
        self.changed = Part(0)
        self.bytes_stored = 0  # Whatever adds a row adds its size. See rooms.services.storage.
        self.writes = db.Writes()
        self.browser = 0  # The key of the player whose socket sent the command.
        self._sender = sender

    @cached_property
    def game(self) -> Engine | None:
        """The current game, running or finished."""
        match = self.room.match
        return match.engine.load(match.state) if match else None

    @property
    def is_playing(self) -> bool:
        return self.room.match is not None and self.room.match.ended_at is None

    def in_play(self) -> tuple[Match, Engine]:
        if not (self.is_playing and self.room.match and self.game):
            raise Refusal("no_match", phrase("No match is being played."))
        return self.room.match, self.game

    @property
    def deadline(self) -> datetime | None:
        if not self.is_playing:
            return None
        match, game = self.in_play()
        if match.is_stopped or game.deadline is None:
            return None
        return datetime.fromtimestamp(game.deadline, UTC)

    @property
    def expires_at(self) -> datetime | None:
        """When the turn runs out, or the pause does."""
        return self.deadline or (self.room.match.pause_ends_at if self.room.match else None)

    @property
    def recount_at(self) -> datetime | None:
        """When a guesser who has gone stops counting toward a majority."""
        moment = self.game.recount_at if self.is_playing and self.game else None
        return datetime.fromtimestamp(moment, UTC) if moment else None

    @property
    def step(self) -> str:
        """Names this moment of play, so that a move chosen at another can be refused."""
        return f"{self.room.match.number}.{self.game.step}" if self.room.match and self.game else ""

    @property
    def seats(self) -> dict[str, Seat]:
        return {seat.key: seat for seat in self.game.seats} if self.game else {}

    @cached_property
    def members(self) -> list[Member]:
        """Those in the room now, in the order that they first came."""
        present, sender = db.members_present(self.room), self._sender
        return [sender if sender and sender == member else member for member in present]

    @property
    def sender(self) -> Member:
        """The member whose command this is. Most moves need no other, so no other is read."""
        if self._sender is None or not self._sender.is_present or self.room.is_closed:
            raise Refusal("not_a_member", phrase("You are no longer in this room."))
        return self._sender

    @cached_property
    def participants(self) -> list[Participant]:
        participants = db.participants_of(self.room.match) if self.room.match else []
        present = {member.pk: member for member in self.members}
        for each in participants:
            if each.member_id in present:
                each.member = present[each.member_id]
        left = [each for each in participants if each.member_id not in present]
        prefetch_related_objects(left, "member")
        return participants

    @cached_property
    def sightings(self) -> list[Sighting]:
        return db.sightings_of(self.in_play()[0]) if self.is_playing else []

    @cached_property
    def claims(self) -> list[Claim]:
        return db.claims_on_present(self.room)

    @property
    def lineup(self) -> dict[int, str]:
        return {member.number: member.place for member in self.members if member.place}

    @cached_property
    def memory(self) -> Memory:
        return {name: tuple(items) for name, items in self.room.memory.items()}

    def remember(self, changes: Memory) -> None:
        if changes:
            self.memory = {**self.memory, **changes}
            self.update_room(memory=self.memory)

    def member(self, number: int) -> Member:
        for member in self.members:
            if member.number == number:
                return member
        raise Refusal("no_such_member", phrase("That player is no longer in the room."))

    def is_missing(self, member: Member) -> bool:
        """Away, where that is not normal."""
        return member.is_away and not self.room.is_slow

    def private_chat(self, seat: str) -> str:
        """The channel that only this seat's team may read, if it has one."""
        return self.seats[seat].private_chat if seat else ""

    def seats_held_by(self, member: Member) -> list[str]:
        return [each.seat for each in self.participants if each.member_id == member.pk]

    def seat_members(self, seating: Mapping[int, str]) -> None:
        """Give each member the seat listed under their number, or else none."""
        for member in self.members:
            if member.seat != (seat := seating.get(member.number, SPECTATOR)):
                self.update_member(member, seat=seat)

    def update_room(self, **fields: object) -> None:
        for name, value in fields.items():
            setattr(self.room, name, value)
        self.writes.update(self.room, *fields)
        self.changed |= Part.ROOM

    def wake_at(self, moment: datetime | None) -> None:
        """Have the sweep call `hooks.ON_WAKE` then. Nobody is told, so it needs no broadcast."""
        self.room.wakes_at = moment
        self.writes.update(self.room, "wakes_at")

    def update_member(self, member: Member, **fields: object) -> None:
        for name, value in fields.items():
            setattr(member, name, value)
        self.writes.update(member, *fields)
        self.changed |= Part.ROOM

    def recheck_access(self, member: Member) -> None:
        """Have their sockets prove their sessions again."""
        # From the clock, so that a database that has lost its last changes repeats no version.
        age = int((self.now - self.room.created_at).total_seconds())
        self.update_member(member, access_version=max(member.access_version + 1, age))
