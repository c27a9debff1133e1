"""A server process's link to the channel layer: one subscription for each room that it serves."""

import asyncio
import time
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from typing import Any

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from django.conf import settings
from django.utils import timezone
from redis import RedisError

from rooms import metrics
from rooms.live.admission import AdmissionQueue, Waiter
from rooms.live.background import repeat, spawn
from rooms.live.dictionaries import dictionaries_want_only
from rooms.live.feed import Feed
from rooms.live.publisher import Publisher
from rooms.live.slots import slots_renew
from rooms.live.threads import in_thread
from rooms.live.watch_links import WatchLinks
from rooms.models import Room
from rooms.services.presence import HEARTBEAT, presence_lapse, presence_renew
from rooms.snapshot.broadcast import group_of, relay_through, snapshot_in
from rooms.snapshot.snapshots import Snapshot

DEADLINE_CHECK_SECONDS = 0.1
REVISION_CHECK_SECONDS = 2
DICTIONARY_CHECK_SECONDS = 5
SUBSCRIBING_SECONDS = 0.5
RENEWAL_SHARES = 15
# Sooner than a client would ask, which costs several times more than telling it.
PULSE_SECONDS = 3
PULSE_CHECK_SECONDS = 0.25


class Hub:
    def __init__(self) -> None:
        self.feeds: dict[int, Feed] = {}
        self.admission = AdmissionQueue()
        self.watchers = WatchLinks()
        self._holders: Counter[int] = Counter()
        self._channel = ""
        self._subscribing: dict[int, asyncio.Task[object]] = {}
        self._unsettled: set[int] = set()  # Rooms whose subscription could not be changed.
        self._publisher = Publisher()
        self._is_started = False

    @property
    def _layer(self) -> Any:
        return channel_layers[DEFAULT_CHANNEL_LAYER]

    def start(self) -> None:
        if self._is_started:
            return
        self._is_started = True
        loop = asyncio.get_running_loop()
        relay_through(lambda snapshot: loop.call_soon_threadsafe(self._relay, snapshot))
        metrics.ROOMS.set_function(lambda: len(self.feeds))
        metrics.SOCKETS.set_function(lambda: sum(list(self._holders.values())))
        spawn(repeat(self._listen, 0))
        spawn(repeat(self._settle_subscriptions, 1))
        spawn(repeat(self._check_deadlines, DEADLINE_CHECK_SECONDS))
        spawn(repeat(self._check_revisions, REVISION_CHECK_SECONDS))
        spawn(repeat(self._renew_presence, 0))
        spawn(repeat(self._pulse, PULSE_CHECK_SECONDS))
        spawn(repeat(self._shed_dictionaries, DICTIONARY_CHECK_SECONDS))

    async def hold(self, room_id: int) -> Feed:
        """Subscribe before anything is loaded, so that no change falls between the two."""
        self.start()
        self._holders[room_id] += 1
        if room_id not in self.feeds:
            self.feeds[room_id] = Feed(room_id)
            self._subscribing[room_id] = spawn(self._settle(room_id))
        # Nobody is kept out for a Redis that is silent. _check_revisions covers for it.
        if not (subscribing := self._subscribing[room_id]).done():
            await asyncio.wait([subscribing], timeout=SUBSCRIBING_SECONDS)
        return self.feeds[room_id]

    async def release(self, room_id: int) -> None:
        self._holders[room_id] -= 1
        if not self._holders[room_id]:
            del self._holders[room_id], self.feeds[room_id], self._subscribing[room_id]
            await self._settle(room_id)

    async def _settle(self, room_id: int) -> None:
        """Be subscribed to a room if, and only if, it has a feed."""
        self._unsettled.add(room_id)
        if not self._channel:
            return
        change = self._layer.group_add if room_id in self.feeds else self._layer.group_discard
        # Play goes on without the layer, at the pace of _check_revisions.
        with suppress(RedisError):
            await change(group_of(room_id), self._channel)
            self._unsettled.discard(room_id)

    async def _settle_subscriptions(self) -> None:
        """After an outage, Redis's client renews only the subscriptions that it had made."""
        for room_id in list(self._unsettled):
            await self._settle(room_id)

    def _relay(self, snapshot: Snapshot) -> None:
        self._deliver(snapshot)
        if not settings.EMBEDDED:
            self._publisher.put(snapshot)

    def _deliver(self, snapshot: Snapshot) -> None:
        if feed := self.feeds.get(snapshot.room_id):
            feed.receive(snapshot)

    async def _listen(self) -> None:
        if not self._channel:
            self._channel = await self._layer.new_channel()
            await self._settle_subscriptions()
        self._deliver(snapshot_in(await self._layer.receive(self._channel)))

    async def _check_deadlines(self) -> None:
        """Someone who is watching a clock sees it run out without waiting for the sweep."""
        now = timezone.now().timestamp()
        for feed in self.feeds.values():
            if feed.deadline <= now:
                feed.reload_soon()

    async def _check_revisions(self) -> None:
        """The layer may drop a message, and a failover may undo a change. One query finds both."""
        shown = {feed: feed.snapshot.revision for feed in self.feeds.values() if feed.snapshot}
        if not shown:
            return
        stored = await in_thread(_revisions, [feed.room_id for feed in shown])
        for feed, before in shown.items():
            # It may have been told of a change while the query ran.
            latest = feed.snapshot.revision if feed.snapshot else before
            if not before <= stored.get(feed.room_id, -1) <= latest:
                feed.reload_soon()

    async def _shed_dictionaries(self) -> None:
        dictionaries_want_only({feed.language for feed in self.feeds.values()})

    async def _pulse(self) -> None:
        now = time.monotonic()
        quiet_before = now - PULSE_SECONDS
        # Those who wait for admission would otherwise give up, and go to the back of the queue.
        await _pulse_the_quiet(self.admission.waiting, quiet_before)
        for feed in [each for each in self.feeds.values() if each.pulse_from <= quiet_before]:
            await _pulse_the_quiet(feed.watchers, quiet_before)
            feed.pulse_from = min([now, *(each.pulse_from for each in feed.watchers)])
            await asyncio.sleep(0)  # Moves go between rooms.

    async def _renew_presence(self) -> None:
        """A share of the rooms at a time, since all at once would hold up moves."""
        for share in range(RENEWAL_SHARES):
            feeds = [feed for feed in self.feeds.values() if feed.room_id % RENEWAL_SHARES == share]
            if watchers := [watcher for feed in feeds for watcher in feed.watchers]:
                slots = [each.slot for each in watchers if each.slot]
                present = [each.member_id for each in watchers if each.shows_presence]
                await in_thread(_renew, slots, present)
            await asyncio.sleep(HEARTBEAT.total_seconds() / RENEWAL_SHARES)
        await in_thread(presence_lapse)


async def _pulse_the_quiet(watchers: Collection[Waiter], quiet_before: float) -> None:
    for watcher in [each for each in watchers if each.pulse_from <= quiet_before]:
        await watcher.pulse()


def _revisions(room_ids: Collection[int]) -> dict[int, int]:
    return dict(Room.objects.filter(pk__in=room_ids).values_list("pk", "revision"))


def _renew(slots: Collection[str], member_ids: Collection[int]) -> None:
    slots_renew(slots)
    presence_renew(member_ids)


hub = Hub()
