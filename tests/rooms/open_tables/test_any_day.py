"""Strangers do anything, in any order. SEED=anything gives other days."""

import os
from collections import Counter, defaultdict
from itertools import combinations
from random import Random

import pytest

from rooms.models import Block, Match, Member, OpenTable, Room
from rooms.open_tables.pairing import capacity
from tests.games.rules.random_play import random_action
from tests.support.strangers import CLUES, Stranger, let_pass

WISHES = [
    {"game": "classic"},
    {"game": "express"},
    {"game": "duet"},
    {"game": "duet", "pace": "slow"},
    {"game": "duet", "language": "de"},
    {"game": "classic", "language": "de"},
]


def act(visitor, wishes, rng):
    seat = Member.objects.filter(
        player=visitor.http.session.get("guest", 0), status="present"
    ).last()
    if seat is None or rng.random() < 0.05:
        visitor.post("/open/", **rng.choice(wishes))
        return
    visitor.now_in(seat.room.code)
    if not seat.is_online or rng.random() < 0.04:
        visitor.be_online(not seat.is_online)
    elif rng.random() < 0.7:
        play(visitor, rng)
    else:
        other = {
            "member": rng.choice(sorted(each["number"] for each in visitor.view["room"]["members"]))
        }
        commands = [
            ("block", other),
            ("leave", {}),
            (rng.choice(["pause", "resume"]), {}),
            ("wish", {"turn": rng.choice(["next", "pass"])}),
        ]
        commands += 3 * [("vote_out", other), ("ready", {}), ("play_together", {})]
        name, fields = rng.choice(commands)
        visitor.ask(name, **fields)


def play(visitor, rng):
    for _ in range(6):
        if not (visitor.now.is_present and (match := visitor.view["match"])):
            return
        if not (offered := match["view"]["actions"]):
            return
        action = random_action({"lock": offered["lock"]} if "lock" in offered else offered, rng)
        action |= {"word": CLUES[match["language"]]} if "word" in action else {}
        visitor.ask("move", step=match["step"], action=action)


def check_seats():
    people = list(Member.objects.filter(room__kind="open", status="present", bot=""))
    live = Counter(each.player_id for each in people if not each.room.is_slow)
    assert set(live.values()) <= {1}
    for table in OpenTable.objects.select_related("room"):
        there = [each for each in people if each.room_id == table.pk]
        assert table.people_online == sum(each.is_online for each in there)
        assert table.free_seats in (0, capacity(table.room.spec) - len(there))
        assert table.strangers.count() == len(there) <= capacity(table.room.spec)
        assert bool(table.room.due_at) == bool(there) or table.room.match.is_deserted


def check_matches():
    blocks = {
        frozenset(pair): at
        for *pair, at in Block.objects.values_list("blocker", "blocked", "made_at")
    }
    for match in Match.objects.filter(room__kind="open"):
        secrets = {seat.key: seat.secrets for seat in match.engine.load(match.state).seats}
        known, dealt = defaultdict(frozenset), []
        for each in match.participants.filter(member__bot=""):
            assert known[each.member.player_id] <= secrets[each.seat]
            known[each.member.player_id] = secrets[each.seat]
            dealt += [] if each.is_late else [each.member.player_id]
        for pair in map(frozenset, combinations(dealt, 2)):
            assert blocks.get(pair, match.started_at) >= match.started_at


@pytest.mark.slow
@pytest.mark.parametrize("day", range(len(WISHES)))
def test_seats_secrets_and_blocks_hold_and_every_table_comes_to_rest(clock, day):
    rng = Random(f"{os.environ.get('SEED', '')} {day}")
    visitors, wishes = [Stranger() for _ in range(7)], [*4 * [WISHES[day]], rng.choice(WISHES)]
    for _ in range(int(os.environ.get("STEPS", "60"))):
        act(rng.choice(visitors), wishes, rng)
        let_pass(clock, seconds=rng.choice([0, 1, 1, 1, 6, 6, 30]))
        check_seats()

    for visitor in visitors:
        for seat in Member.objects.filter(player=visitor.http.session.get("guest", 0)):
            visitor.now_in(seat.room.code).be_online(False)
    let_pass(clock, days=30)
    check_matches()
    assert not Room.objects.filter(kind="open", due_at__isnull=False).exists()
    assert not Member.objects.filter(room__kind="open", status="present").exists()
