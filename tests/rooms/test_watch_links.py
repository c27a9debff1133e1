"""M4: a watch-only link shows what the big screen shows, and leads nowhere else."""

import asyncio
import json
import math
import re

import pytest

from accounts.models import Player
from rooms.live import audience, watch_links
from rooms.models import Member, Room
from tests.support.classic import ClassicMatch
from tests.support.watching import new_watch_key, watch


def test_a_watcher_sees_what_the_big_screen_does_and_is_nobody(site):
    match = ClassicMatch(site.room())
    host = match.sockets[0]
    key, screen = new_watch_key(host), host.visitor.connect(host.code, suffix="screen/")
    assert f"/w/{key}/" in match.guesser.visitor.get(f"/r/{host.code}/").text
    watcher = watch(site, key)
    assert watcher.visitor.get(f"/w/{key}/").status_code == 200
    watcher.until(lambda: watcher.match)
    match.give_clue()
    watcher.until(lambda: watcher.view["phase"] == "guess")

    assert (watcher.room, watcher.match) == (screen.sync().room, screen.match)
    assert (watcher.you, watcher.chat) == (None, None)
    assert watcher.try_move("pick", card=0)["code"] == "not_allowed"
    assert (Member.objects.count(), Player.objects.count()) == (4, 4)


def test_no_byte_that_a_watcher_can_reach_leads_to_the_room(site):
    match = ClassicMatch(site.room())
    host = match.sockets[0]
    for hidden in (True, False):
        host.do("hide_code", hidden=hidden)
    key = new_watch_key(host)
    watcher = watch(site, key)
    match.win("crimson")
    watcher.until(lambda: watcher.match and watcher.match["outcome"])
    recap = watcher.match["outcome"]["recap"]
    pages = [watcher.visitor.get(path) for path in (f"/w/{key}/", recap, f"{recap}picture.png")]
    assert [page.status_code for page in pages] == [200] * 3

    seen = json.dumps(watcher.frames) + "".join(f"{each.headers} {each.text}" for each in pages)
    room = Room.objects.get()
    assert not re.search(f"{room.code}|{room.spaced_code}|{room.private_address}|/r/\\w{{9}}", seen)
    assert watcher.visitor.get(f"/r/{key}/").status_code == 404


@pytest.mark.parametrize("command", ["new_watch_link", "end_watch_link"])
def test_a_link_that_has_ended_cuts_off_its_watchers_at_that_moment(site, command):
    [host] = site.room(1)
    key = new_watch_key(host)
    watcher = watch(site, key)
    watcher.until(lambda: watcher.room)
    host.do(command)
    host.do("name_room", name="Afterwards")
    assert (watcher.close_code(), watcher.room["name"]) == (4403, "")
    assert watch(site, key).close_code() == 4403
    assert "no longer works" in watcher.visitor.get(f"/w/{key}/").text
    later = watch(site, new_watch_key(host))
    later.until(lambda: later.room)


def test_a_new_code_or_a_lock_keeps_the_link_and_closing_the_room_ends_it(site):
    [host] = site.room(1)
    key = new_watch_key(host)
    host.do("lock_room", locked=True)
    host.do("new_code")
    watcher = watch(site, key)
    watcher.until(lambda: watcher.room)
    Room.objects.update(is_closed=True, revision=0)
    assert watcher.close_code() == 4403


def test_later_watchers_cost_no_query_and_leave_nothing_behind(site, django_assert_num_queries):
    [host] = site.room(1)
    key = new_watch_key(host)
    first = watch(site, key)
    first.until(lambda: first.room)
    with django_assert_num_queries(0):
        second = watch(site, key)
        site.settle()
    second.until(lambda: second.room)
    for socket in (host, first, second):
        socket.close()
    assert site.hub.feeds == site.hub.watchers.links == site.hub.watchers.by_address == {}


@pytest.mark.parametrize("limit", ["MOST_IN_A_PROCESS", "MOST_FROM_AN_ADDRESS"])
def test_one_watcher_too_many_is_told_so_until_another_goes(site, monkeypatch, limit):
    monkeypatch.setattr(watch_links, limit, 1)
    [host] = site.room(1)
    key = new_watch_key(host)
    first, second = watch(site, key), watch(site, key)
    assert (second.answer()["code"], second.close_code()) == ("too_many_sockets", 4429)
    first.close()
    third = watch(site, key)
    third.until(lambda: third.room)


class Listener:
    def __init__(self):
        self.version, self.pulse_from, self.frames = 0, math.inf, []

    async def send(self, text_data):
        self.frames.append(text_data)


def test_an_audience_skips_to_the_latest_and_shares_its_frames_between_moves(monkeypatch):
    monkeypatch.setattr(audience, "BATCH_PAUSE_SECONDS", 0)
    parts, turns = {"room": "1", "match": "1"}, []

    async def wait_turn():
        turns.append(True)

    crowd = audience.Audience(parts.copy, wait_turn)
    crowd.listeners = {Listener() for _ in range(3 * audience.BATCH_SIZE)}

    def round_of_frames():
        asyncio.run(crowd.tell())
        frames = [each.frames.pop() for each in crowd.listeners if each.frames]
        return frames, [{**json.loads(each), "now": 0} for each in frames]

    view = {"type": "view", "now": 0}
    sent, read = round_of_frames()
    assert read == [{**view, "version": 1, "room": 1, "match": 1, "whole": True}] * 30
    assert len(set(map(id, sent))) == len(turns) == 3
    assert round_of_frames()[1] == []
    parts["match"] = "7"
    assert round_of_frames()[1] == [{**view, "version": 2, "match": 7}] * 30
    next(iter(crowd.listeners)).pulse_from = 0
    assert round_of_frames()[1] == [{"type": "pong", "version": 2, "now": 0}]
