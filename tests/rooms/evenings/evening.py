"""One room and the browsers that visit it, driven through the services that the site calls."""

import json
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from secrets import token_hex

import msgspec
from msgspec import inspect

from accounts.models import Player
from accounts.services import guest_merge, player_delete
from games.rules.engine import Refusal
from games.rules.registry import GAMES
from rooms.commands import AnyCommand, command_run
from rooms.events.rounds import event_advance
from rooms.locked_room import Part
from rooms.models import Member, Room
from rooms.selectors.addresses import membership_at
from rooms.services.locking import room_locked
from rooms.services.members import member_join
from rooms.services.play import game_move
from rooms.services.presence import presence_set
from rooms.services.rooms import room_create
from rooms.snapshot.snapshots import snapshot_of
from tests.games.rules.random_play import random_action
from tests.released.playing import ONWARD
from tests.rooms.evenings.witness import Witness
from tests.support.site import NAMES

NICKNAMES = [*NAMES, "Jo", "Kai", "Lena"]


@dataclass(eq=False)
class Browser:
    label: str
    player: Player
    member: Member | None = None
    you: dict = field(default_factory=dict)  # Empty for a TV.


class Evening:
    """After everything that it does, the witness checks what every browser is shown."""

    def __init__(self, clock, rng, log, game, people):
        self.clock, self.rng, self.log = clock, rng, log
        self.browsers, self.ids, self.witness = [], count(1), Witness()
        self.pushed = None
        room = room_create(self.new_browser().player, NICKNAMES[0], game)
        self.room_id, self.code = room.pk, room.code
        with room_locked(room.pk) as locked:
            for name in NICKNAMES[1:people]:
                member_join(locked, self.new_browser().player, name)
        presence_set(room.pk, {each.pk: True for each in locked.members})
        self.look()

    def new_browser(self):
        self.browsers.append(
            Browser(f"browser {next(self.ids)}", Player.objects.create(first_form=token_hex()))
        )
        return self.browsers[-1]

    @property
    def inside(self):
        return [each for each in self.browsers if each.member]

    @property
    def host(self):
        return next((each for each in self.inside if each.member.number == self.room["host"]), None)

    @property
    def round(self):
        return self.room.get("event", {}).get("round")

    def receive(self, update):
        if update.room_id == self.room_id:  # Not one of its tables.
            self.pushed = self.pushed and update.on_top_of(self.pushed)

    def look(self):
        with room_locked(self.room_id) as locked:
            fresh = snapshot_of(locked, Part.ALL)
        if pushed := self.pushed:
            assert (pushed.room, pushed.viewers) == (fresh.room, fresh.viewers)
            for viewer in fresh.viewers.values():
                sent, true = (each.parts_for(viewer, is_screen=False) for each in (pushed, fresh))
                assert sent == true
        self.pushed, self.locked, self.room = fresh, locked, json.loads(fresh.room)
        for browser in self.browsers:
            member = browser.member = membership_at(self.code, browser.player)
            browser.you = {}
            if member:
                how = {"is_screen": member.is_screen, "browser": browser.player.pk}
                parts = fresh.parts_for(fresh.viewer(member.pk), **how)
                browser.you = json.loads(parts.get("you", "{}"))
        self.witness.check(self)
        # A socket closes when its browser no longer plays as that member.
        played = {each.member.pk for each in self.inside}
        online = {each.pk for each in locked.members if each.is_online and not each.device_id}
        if shut_out := online - played:
            presence_set(self.room_id, dict.fromkeys(shut_out, False))
            self.look()

    @contextmanager
    def changing(self, what):
        """As a page does. A refusal changes nothing."""
        self.log(what)
        with suppress(Refusal), room_locked(self.room_id) as locked:
            yield locked
        self.look()

    def send(self, browser, type, **fields):  # noqa: A002
        """Returns the refusal's code, if there is one."""
        if not (browser and browser.member):
            return "not_a_member"
        command = msgspec.convert({"type": type, "id": str(next(self.ids)), **fields}, AnyCommand)
        you = browser.you
        try:
            command_run(self.room_id, browser.member.pk, command, "", browser.player.pk)
        except Refusal as refusal:
            self.log(f"{browser.label}: {type} {fields} is refused: {refusal.reason}")
            self.witness.refused(you, command, refusal)
            return refusal.code
        self.log(f"{browser.label}, member {browser.member.number}: {type} {fields}")
        self.witness.accepted(you, command)
        self.look()
        return None

    def send_at_random(self, command):
        """Any registered command, mostly from someone who may send it."""
        if not self.inside:
            return
        is_hosts = command.host_only and self.host and self.rng.random() < 0.9
        browser = self.host if is_hosts else self.rng.choice(self.inside)
        likely = self._likely_fields(browser)
        fields = {
            each.name: likely.get(each.name, self._any_value(each.type))
            for each in inspect.type_info(command).fields
            if each.name != "id" and (each.required or self.rng.random() < 0.25)
        }
        self.send(browser, command.__struct_config__.tag, **fields)

    def _likely_fields(self, browser):
        rng, room, you, game = self.rng, self.room, browser.you, self.locked.game
        offered = game.view(you.get("seat", ""))["actions"] if game else {}
        nearby = you.get("device", {}).get("players") if rng.random() < 0.5 else None
        return {
            "member": rng.choice(nearby or [each["number"] for each in room["members"]]),
            "seat": rng.choice(["", *(each["key"] for each in room["seating"])]),
            "name": rng.choice(NICKNAMES),
            "game": rng.choice(list(GAMES)),
            "after": room["matches_played"],
            "match": room["matches_played"],
            **dict.fromkeys(["after", "round"] if "event" in room else [], self.round),
            "without": room["deals"][0]["without"] if room["deals"] else [],
            "step": self.locked.step,
            "action": random_action(offered, rng) if offered else {"type": "pass"},
            "together": False,
            "channel": "room",
            "avatar": room["members"][0]["avatar"],
            "pack": "en",
            "series_target": 2,
            **dict.fromkeys(["clue_seconds", "guess_seconds"], rng.choice([None, 60, 3600])),
            "at": rng.choice(json.loads(self.pushed.chats[""]) or [{"at": 0.5}])["at"],
            "code": rng.choice(you.get("order", {}).get("waiting") or [{"code": ""}])["code"],
            **(rng.choice(you["claims"]) if you.get("claims") else {}),
        }

    def _any_value(self, kind):
        match kind:
            case inspect.UnionType(types=types):
                return self._any_value(self.rng.choice(types))
            case inspect.LiteralType(values=values):
                return self.rng.choice(values)
            case inspect.BoolType():
                return self.rng.random() < 0.5
            case inspect.IntType() | inspect.FloatType():
                return self.rng.randrange(5)
        empty = {inspect.StrType: "Hello", inspect.NoneType: None, inspect.DictType: {}}
        return empty.get(type(kind), [])

    def play(self, moves):
        """People and bots alike, with moves that mostly lead towards the end."""
        with self.changing(f"up to {moves} moves are made") as locked:
            for _ in range(moves):
                if not (locked.is_playing and self._move(locked)):
                    break

    def _move(self, locked):
        seated = (each for each in locked.members if each.seat)
        offers = {each: locked.game.view(each.seat)["actions"] for each in seated}
        names = {name for offered in offers.values() for name in offered}
        if not names or locked.room.match.is_paused:
            return False
        onward = [name for name in ONWARD if name in names][:1]
        name = self.rng.choice(onward if onward and self.rng.random() < 0.9 else sorted(names))
        member = self.rng.choice([each for each in offers if name in offers[each]])
        action = random_action({name: offers[member][name]}, self.rng)
        seat = member.seat
        try:
            game_move(locked, member, step=locked.step, action=action)
        except Refusal as refusal:
            self.log(f"member {member.number}: {action} is refused: {refusal.reason}")
        else:
            self.witness.moved(member.number, seat)
        return True

    def set_online(self, browser, is_online):
        self.log(f"{browser.label} is {'there' if is_online else 'away'}")
        presence_set(self.room_id, {browser.member.pk: is_online})
        self.look()

    def wait(self, **duration):
        self.log(f"time passes: {duration}")
        self.clock.advance(**duration)
        self.pushed = None  # Nobody is told that a request has expired.
        self.look()

    def run_tables(self):
        """Some people go to their tables and make a move there, and the hall looks at them."""
        self.log("people are at their tables")
        for table in Room.objects.filter(hall=self.room_id).order_by("pk"):
            owners = table.members.filter(device=None, bot="").order_by("number")
            presence_set(table.pk, {each.pk: self.rng.random() < 0.8 for each in owners})
            with room_locked(table.pk) as locked:
                if locked.is_playing:
                    self._move(locked)
        self.clock.advance(seconds=self.rng.choice([2, 12, 60]))
        self.pushed = None
        with room_locked(self.room_id) as locked:
            event_advance(locked)
        self.look()

    def merge(self, guest, account):
        self.log(f"{guest.label} signs in as {account.label}")
        guest_id = guest.player.pk
        guest_merge(guest_id, account.player)
        guest.player = Player.objects.get(pk=account.player.pk)
        guest.player.former_guest_id = guest_id
        self.look()

    def delete(self, browser):
        self.log(f"{browser.label} deletes its data")
        key = browser.player.pk
        self.browsers = [each for each in self.browsers if each.player.pk != key]
        player_delete(browser.player)
        self.look()
