"""Many sockets at once, and what keeps an idle one cheap."""

import asyncio
import gc
import threading
import weakref

from django.db.models import F

from rooms.live import admission, hub
from rooms.live.consumer import RoomConsumer
from rooms.models import Room
from tests.support.waiting import PATIENCE, wait_until


def test_only_a_socket_that_asks_for_a_pulse_gets_pongs_unasked(live_site, monkeypatch):
    monkeypatch.setattr(hub, "PULSE_SECONDS", 0.05)
    (host,) = live_site.room(1)
    twin = host.visitor.connect(host.code, suffix="?pulse")
    heard = len(host.frames)

    pongs = [twin.next_frame("pong") for _ in range(3)]

    assert [pong["version"] for pong in pongs] == [1, 1, 1]
    host.do("chat", text="hi")
    assert [frame["type"] for frame in host.frames[heard:]] == ["view", "ack"]


def test_sockets_wait_at_the_door_with_a_pulse_and_are_all_let_in(live_site, monkeypatch):
    monkeypatch.setattr(hub, "PULSE_SECONDS", 0.05)
    (host,) = live_site.room(1)
    may_enter, admit = threading.Event(), RoomConsumer._admit
    monkeypatch.setattr(RoomConsumer, "_admit", lambda it: may_enter.wait(PATIENCE) and admit(it))
    rush = [
        host.visitor.open_socket(host.code, suffix="?pulse")
        for _ in range(admission.BATCHES_AT_ONCE + 3)
    ]

    assert rush[-1].receive() == {"type": "pong", "version": 0, "now": host.frames[-1]["now"]}

    may_enter.set()
    for socket in rush:
        assert socket.next_frame("view")["version"] == 1
    wait_until(lambda: not hub.hub.admission.waiting)


def test_those_who_wait_for_one_room_come_online_together(live_site, monkeypatch):
    (host,) = live_site.room(1)
    others = [live_site.visitor(f"Host {n}") for n in range(admission.BATCHES_AT_ONCE)]
    codes = [visitor.create_room() for visitor in others]
    friends = [live_site.visitor(f"Friend {n}") for n in range(3)]
    for friend in friends:
        friend.join(host.code)
    host.until(lambda: len(host.room["members"]) == 4)
    may_enter, admit = threading.Event(), RoomConsumer._admit
    monkeypatch.setattr(RoomConsumer, "_admit", lambda it: may_enter.wait(PATIENCE) and admit(it))
    for visitor, code in [*zip(others, codes, strict=True), *((f, host.code) for f in friends)]:
        visitor.open_socket(code)
    wait_until(lambda: len(hub.hub.admission.waiting) == admission.BATCHES_AT_ONCE + 3)

    may_enter.set()

    host.next_frame("view")
    assert [each["online"] for each in host.room["members"]] == [True] * 4


def test_a_room_opens_though_its_subscription_is_never_answered(live_site, monkeypatch):
    monkeypatch.setattr(type(hub.hub._layer), "group_add", lambda *_: asyncio.Event().wait())
    host, guest = live_site.room(2)
    host.do("name_room", name="Fridays")
    guest.until(lambda: guest.room["name"] == "Fridays")


def test_a_view_comes_before_its_ack_though_broadcasts_were_lost(live_site):
    (host,) = live_site.room(1)
    Room.objects.update(revision=F("revision") + 5)

    host.do("name_room", name="Fridays")

    assert host.room["name"] == "Fridays"


def test_a_closed_socket_is_freed_without_the_garbage_collector(live_site):
    (host,) = live_site.room(1)
    (consumer,) = next(iter(hub.hub.feeds.values())).watchers
    socket = weakref.ref(consumer.base_send.args[0])
    del consumer
    gc.disable()
    try:
        host.close()
        wait_until(lambda: socket() is None)
    finally:
        gc.enable()
