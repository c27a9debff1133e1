"""G3 to G7 and S3, in whatever order people come, go, share phones and swap seats.

EVENINGS_SECONDS=600 plays on fresh seeds for that long. A failure prints all that was done, and
the SEED that plays it again.
"""

import os
import time
from contextlib import contextmanager
from random import Random
from secrets import token_hex

import pytest
from django.db import transaction
from hypothesis import HealthCheck, Phase, note, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from games.rules.registry import GAMES
from rooms.commands import COMMANDS
from rooms.models import RoomKind
from rooms.moderation.admission import Purpose, arrive
from rooms.services.claims import claim_ask
from tests.rooms.evenings.evening import NICKNAMES

SECONDS = float(os.environ.get("EVENINGS_SECONDS", "0"))
SEED = os.environ.get("SEED", "")
MOST_BROWSERS = 12


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


class AnyEvening(RuleBasedStateMachine):
    """Hypothesis chooses what happens next. The evening's seed chooses who does it, and how."""

    def __init__(self, begin, salt):
        super().__init__()
        self.begin, self.salt = begin, salt
        self.changes = undone()
        self.changes.__enter__()

    def teardown(self):
        self.changes.__exit__(None, None, None)

    @initialize(number=st.integers())
    def gather(self, number):
        rng = Random(f"{self.salt} {number}")
        game, people = rng.choice(["classic", *GAMES]), rng.randint(2, 6)
        note(f"SEED={self.salt}: {people} people gather for {game}")
        self.evening = self.begin(rng.random(), note, game, people)
        self.rng = self.evening.rng
        for name in NICKNAMES[people : people + rng.choice([0, 0, 1, 3])]:
            self.evening.send(self.anyone(), "add_player", name=name)
        self.get_the_game_going()

    def anyone(self):
        return self.rng.choice(self.evening.inside or [None])

    def outsider(self):
        """A new browser, or one that has been here before."""
        evening = self.evening
        outside = [each for each in evening.browsers if not each.you]
        is_new = len(evening.browsers) < MOST_BROWSERS and self.rng.random() < 0.4
        return self.rng.choice(outside) if outside and not is_new else evening.new_browser()

    def any_member(self):
        return self.rng.choice(self.evening.room["members"] or [{"name": "Asha", "number": 1}])

    def any_seat(self):
        return self.rng.choice(self.evening.room["seating"])["key"]

    @rule()
    def send_commands(self):
        for command in self.rng.sample(COMMANDS, 4):
            self.evening.send_at_random(command)

    @rule()
    def change_seats(self):
        evening, browser = self.evening, self.anyone()
        if browser and browser.you:
            evening.send(browser, "sit", seat=self.rng.choice(["", *browser.you["can_sit"]]))
        evening.send(
            evening.host, "assign", member=self.any_member()["number"], seat=self.any_seat()
        )

    @rule()
    def share_a_device(self):
        evening, browser = self.evening, self.anyone()
        evening.send(browser, "add_player", name=self.rng.choice(NICKNAMES))
        if browser and "device" in browser.you:
            member = self.rng.choice(browser.you["device"]["players"][1:] or [1])
            evening.send(browser, "pass_device", member=member)
            self.try_to_sit(browser)
            evening.send(browser, "chat", text="Top left")
            if self.rng.random() < 0.4:
                evening.send(browser, "drop_player", member=member)

    @rule()
    def arrive(self):
        self.come_in(self.outsider())

    def come_in(self, browser):
        evening, how = self.evening, self.rng.choice(["play"] * 4 + ["watch", "screen", "key"])
        taken = {each["name"] for each in evening.room["members"] if each["present"]}
        name = self.rng.choice([each for each in NICKNAMES if each not in taken] or NICKNAMES)
        with evening.changing(f"{browser.label} comes as {name}: {how}") as locked:
            arrive(locked, browser.player, Purpose(how), "Spymaster" if how == "key" else name)
        for waiting in evening.host.you["order"]["waiting"] if evening.host else ():
            if self.rng.random() < 0.7:
                evening.send(evening.host, "admit", code=waiting["code"], grant=True)
        if browser.member:
            evening.set_online(browser, True)
            self.try_to_sit(browser)

    def try_to_sit(self, browser):
        """In a seat on offer, or in any that the host will give."""
        evening, you = self.evening, browser.you
        if you.get("can_sit") and self.rng.random() < 0.5:
            evening.send(browser, "sit", seat=self.rng.choice(you["can_sit"]))
        elif you:
            evening.send(evening.host, "assign", member=you["number"], seat=self.any_seat())

    @rule()
    def keep_order(self):
        evening, rng = self.evening, self.rng
        member = self.any_member()["number"]
        evening.send(self.anyone(), "report", member=member)
        rulings = [
            {"type": "mute", "member": member, "muted": True},
            {"type": "appoint_helper", "member": member, "helper": True},
            {"type": "configure", rng.choice(["admission", "seats_by_invitation"]): True},
            {"type": "configure", "admission": False, "seats_by_invitation": False},
        ]
        evening.send(evening.host, **rng.choice(rulings))

    @rule()
    def leave(self):
        if browser := self.anyone():
            self.evening.send(browser, "leave")
            if self.rng.random() < 0.5:
                self.come_in(browser)

    @rule()
    def claim(self):
        evening, browser = self.evening, self.outsider()
        for _ in range(self.rng.choice([1, 1, 2])):
            name = self.any_member()["name"]
            with evening.changing(f"{browser.label} says that it is {name}") as locked:
                claim_ask(locked, browser.player, name)
        if self.rng.random() < 0.3:
            self.come_in(browser)
        for approver in self.rng.sample(evening.inside, len(evening.inside)):
            for claim in approver.you.get("claims", []):
                evening.send(approver, "answer_claim", **claim, grant=True)
        if browser.member:
            evening.set_online(browser, True)
        if browser.member and self.rng.random() < 0.4:
            evening.send(browser, "leave")
            self.come_in(browser)

    @rule()
    def sign_in_or_delete(self):
        browsers = self.evening.browsers
        keys = [each.player.pk for each in browsers]
        guests = [each for each in browsers if keys.count(each.player.pk) == 1]
        if len(browsers) < 2 or not guests:
            return
        guest = self.rng.choice(guests)
        if self.rng.random() < 0.2:
            self.evening.delete(guest)
        else:
            self.evening.merge(guest, self.rng.choice([b for b in browsers if b is not guest]))

    @rule()
    def look_away_or_back(self):
        if browser := self.rng.choice([self.anyone(), self.evening.host]):
            self.evening.set_online(browser, not browser.member.is_online)

    @rule()
    def let_time_pass(self):
        self.evening.wait(minutes=self.rng.choice([1, 2, 11, 90]))

    @rule()
    def pause_or_resume(self):
        evening = self.evening
        if not evening.room["playing"]:
            evening.send(evening.host, "configure", clue_seconds=3600, guess_seconds=3600)
            self.get_the_game_going()
        evening.send(self.anyone(), self.rng.choice(["pause", "pause", "resume"]))

    @rule()
    def play_at_tables(self):
        evening = self.evening
        if evening.round is None:
            evening.send(evening.host, "split")
        evening.send(evening.host, "start_round", after=evening.round or 0)
        for _ in range(0 if evening.round is None else 2):
            evening.run_tables()

    @rule()
    def play(self):
        self.evening.play(self.rng.choice([3, 200]))

    @rule()
    def deal(self):
        if not self.evening.room["playing"] or self.rng.random() < 0.2:
            self.get_the_game_going()

    def get_the_game_going(self):
        """Anyone who is there can, with nothing but what the page offers them."""
        evening = self.evening
        there = [each for each in evening.inside if each.you and each.member.is_online]
        if not there:
            return
        if evening.host not in there:
            helpers = evening.room["helpers"]
            trusted = [each for each in there if not helpers or each.member.number in helpers]
            if not (heirs := [each for each in trusted if not each.member.is_muted]):
                return
            evening.wait(minutes=14 * 24 * 60 if evening.room["slow"] else 1)
            assert evening.send(self.rng.choice(heirs), "take_over") is None
        host = evening.host
        if evening.round is not None:
            assert evening.send(host, "reunite") is None
        if evening.room["playing"]:
            if evening.locked.room.match.is_paused:
                assert evening.send(host, "resume") is None
            assert evening.send(host, "abandon", match=evening.room["matches_played"]) is None
        offer = evening.room["deals"][0]
        if offer["stepping_up"]:
            assert evening.send(host, "step_up", without=offer["without"]) is None
            assert not evening.room["deals"][0]["not_ready"]
        self.make_up_numbers(host)
        offer = next(each for each in evening.room["deals"] if not each["not_ready"])
        after = evening.room["matches_played"]
        assert evening.send(host, "deal", after=after, without=offer["without"]) is None

    def make_up_numbers(self, host):
        evening = self.evening
        remedies = (
            {"type": "fill_with_bots"},
            {"type": "configure", "game": "express"},
            {"type": "shuffle"},
            {"type": "fill_with_bots"},
        )
        for remedy in remedies:
            if all(each["not_ready"] for each in evening.room["deals"]):
                evening.send(host, **remedy)


def play_evenings(begin, salt, *, evenings, steps):
    plan = settings(
        max_examples=evenings,
        stateful_step_count=steps,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(salt)(lambda: AnyEvening(begin, salt)), settings=plan)


def test_a_room_stays_fair_whatever_people_do(begin):
    if not SECONDS:
        play_evenings(begin, SEED, evenings=4, steps=12)
    until, salt = time.monotonic() + SECONDS, SEED or token_hex(8)
    while time.monotonic() < until:
        play_evenings(begin, salt, evenings=10, steps=50)
        salt = token_hex(8)


@pytest.mark.slow
@pytest.mark.parametrize("is_playing", [False, True])
def test_every_registered_command_keeps_it_so(begin, is_playing):
    evening = begin(SEED, print, "classic", 5)
    evening.send(evening.host, "add_player", name="Gran")
    for command in sorted(COMMANDS, key=lambda each: each.is_departure):
        if (evening.round is None) == (RoomKind.PRIVATE not in command.allowed_in):
            evening.send(evening.host, "split" if evening.round is None else "reunite")
        played = evening.room["matches_played"]
        if is_playing and not evening.room["playing"]:
            evening.send(evening.host, "deal", after=played)
        elif evening.room["playing"] and not is_playing:
            evening.send(evening.host, "abandon", match=played)
        evening.send_at_random(command)
