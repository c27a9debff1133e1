"""An event driven through the services, with each phone following its owner as the page does."""

import json
from itertools import count
from secrets import token_hex

import msgspec

from accounts.models import Player
from games.rules.engine import Refusal
from rooms.commands import AnyCommand, command_run
from rooms.events.halls import event_create
from rooms.locked_room import Part
from rooms.models import Member, Room, Table
from rooms.selectors.rooms import membership
from rooms.services.locking import room_locked
from rooms.services.members import member_join
from rooms.services.presence import presence_set
from rooms.services.schedule import room_advance
from rooms.snapshot.snapshots import snapshot_of
from tests.support.classic import CLUE

_ids = count()


class Phone:
    def __init__(self, event, player=None):
        self.event, self.is_on = event, True
        self.player = player or Player.objects.create(first_form=token_hex())

    @property
    def in_hall(self):
        return membership(self.event.code, self.player)

    @property
    def at_table(self):
        """Its member there, or None."""
        codes = Room.objects.filter(hall=self.event.hall_id, members__number=self.number)
        found = (membership(code, self.player) for code in codes.values_list("code", flat=True))
        return next(filter(None, found), None)

    @property
    def number(self):
        return self.in_hall and self.in_hall.number

    @property
    def seat(self):
        return self.at_table.seat

    def view(self, member=None):
        """Of its table if it has one, and else of the hall."""
        member = member or self.at_table or self.in_hall
        with room_locked(member.room_id) as locked:
            snapshot = snapshot_of(locked, Part.ALL)
        parts = snapshot.parts_for(snapshot.viewer(member.pk), is_screen=False)
        return {name: json.loads(part) for name, part in parts.items()}

    def hall_view(self):
        return self.view(self.in_hall)

    def ask(self, type, *, to=None, **fields):  # noqa: A002
        """In the hall, unless `to` is another member. Returns the refusal's code, if any."""
        member = to or self.in_hall
        command = msgspec.convert({"type": type, "id": str(next(_ids)), **fields}, AnyCommand)
        try:
            command_run(member.room_id, member.pk, command, "", self.player.pk)
        except Refusal as refusal:
            return refusal.code
        return None

    def do(self, type, **fields):  # noqa: A002
        assert self.ask(type, **fields) is None

    def try_move(self, name, **fields):
        member = self.at_table
        with room_locked(member.room_id) as locked:
            step = locked.step
        return self.ask("move", to=member, step=step, action={"type": name, **fields})

    def move(self, name, **fields):
        assert self.try_move(name, **fields) is None

    def guess(self, card):
        self.move("pick", card=card)
        self.move("lock", card=card)

    def switch(self, *, on):
        self.is_on = on
        self.event.follow()


class LiveEvent:
    def __init__(self, clock, game="classic", people=8, **settings):
        self.clock, self.host, self.phones = clock, Phone(self), []
        hall = event_create(self.host.player, "Teacher", game=game, **settings)
        self.hall_id, self.code = hall.pk, hall.code
        self.join(people)

    @property
    def row(self):
        return Room.objects.get(pk=self.hall_id).event

    def join(self, people=1):
        """Returns the last of them."""
        with room_locked(self.hall_id) as hall:
            for _ in range(people):
                self.phones.append(Phone(self))
                member_join(hall, self.phones[-1].player, f"Pupil {len(self.phones)}")
        self.follow()
        return self.phones[-1] if people else None

    def follow(self):
        """Each phone that is on has one socket: at its table, or else in the hall."""
        on = {each.player.pk for each in (self.host, *self.phones) if each.is_on}
        rooms = [self.hall_id, *Room.objects.filter(hall=self.hall_id).values_list("pk", flat=True)]
        owners = Member.objects.filter(room__in=rooms, status="present", device=None, bot="")
        changes = {room: {} for room in rooms}
        for member in owners.prefetch_related("claims").order_by("-room"):
            browsers = on & {member.player_id, *(each.player_id for each in member.claims.all())}
            on -= browsers
            if member.is_online != bool(browsers):
                changes[member.room_id][member.pk] = bool(browsers)
        for room, presence in changes.items():
            if presence:
                presence_set(room, presence)

    def wait(self, seconds=2):
        self.clock.advance(seconds=seconds)
        room_advance(self.hall_id)
        self.follow()

    def gather(self):
        self.host.do("start_round", after=self.row.round)
        self.follow()

    def start(self):
        self.gather()
        self.wait(10)
        return self

    def finish(self):
        """End the round as it stands, and go back to the hall."""
        while self.row.is_in_a_round:
            self.host.do("end_round", round=self.row.round)
        self.follow()

    @property
    def tables(self):
        rows = Table.objects.filter(event__hall=self.hall_id, room__isnull=False)
        return [LiveTable(self, each) for each in rows]


class LiveTable:
    def __init__(self, event, row):
        self.event, self.key, self.room_id = event, str(row.pk), row.room_id

    @property
    def members(self):
        return list(Member.objects.filter(room=self.room_id, status="present").order_by("number"))

    @property
    def phones(self):
        """Of those who joined on them."""
        by_player = {each.player.pk: each for each in (self.event.host, *self.event.phones)}
        return [by_player[each.player_id] for each in self.members if each.player_id in by_player]

    @property
    def match(self):
        return Room.objects.get(pk=self.room_id).match

    @property
    def game(self):
        return self.match.engine.load(self.match.state)

    def at(self, seat):
        players = [each.player_id for each in self.members if each.seat == seat]
        return [each for each in self.phones if each.player.pk in players]

    def on_turn(self, role):
        """In Classic."""
        return self.at(f"{self.game.turn.team}-{role}")[0]

    def cards(self, kind):
        game = self.game
        return [card for card in game.unrevealed if game.key[card] == kind]

    def lose(self):
        """The team on turn reveals the Black Chit. Returns the winners."""
        self.on_turn("spymaster").move("clue", word=CLUE, number=1)
        self.on_turn("guesser").guess(self.cards("black")[0])
        return [each for seat in self.match.winning_seats for each in self.at(seat)]
