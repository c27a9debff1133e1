"""One room as one server process sees it: its latest snapshot, and the sockets that watch it."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol, TypeVar, TypeVarTuple

from rooms.live.background import spawn
from rooms.live.dictionaries import dictionary_want
from rooms.live.threads import in_thread
from rooms.locked_room import Part
from rooms.models import Room
from rooms.services.locking import room_locked
from rooms.services.presence import presence_set
from rooms.snapshot.snapshots import Snapshot, snapshot_of, snapshot_of_deleted

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class Watcher(Protocol):
    member_id: int
    shows_presence: bool
    is_hidden: bool
    slot: str | None
    pulse_from: float

    async def catch_up(self) -> None: ...

    async def pulse(self) -> None: ...


class Feed:
    def __init__(self, room_id: int) -> None:
        self.room_id = room_id
        self.snapshot: Snapshot | None = None
        self.watchers: set[Watcher] = set()
        # The hub looks at these many times a second, so they are kept where it finds them at once.
        self.deadline = math.inf
        self.pulse_from = 0.0  # No watcher has been without a frame for longer.
        self._turn = asyncio.Lock()
        self._is_reloading = False
        self._unsaved_presence: dict[int, bool] = {}
        self._arriving: set[Watcher] = set()

    async def run(
        self, work: Callable[[int, *Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """Work on the room, one job at a time, so that a busy room ties up one thread at most."""
        async with self._turn:
            return await in_thread(work, self.room_id, *arguments)

    async def add(self, watcher: Watcher) -> None:
        if watcher.shows_presence:
            self._arriving.add(watcher)
            await self._set_presence({watcher.member_id}, is_online=True)
        async with self._turn:
            # What is cached may be older than their joining, if that went through another process.
            if self.snapshot is None or self.snapshot.viewer(watcher.member_id) is None:
                await self._reload()
        self.watchers.add(watcher)
        self._arriving.discard(watcher)
        await self._mark_online()

    async def remove(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self._arriving.discard(watcher)
        if watcher.shows_presence and watcher.member_id not in self.member_ids():
            await self._set_presence({watcher.member_id}, is_online=False)
        elif watcher.member_id not in self._looking():
            await self.note_looking(watcher)

    async def load_for_watchers(self, key: str) -> None:
        """What is cached may be older than the link, if that was made through another process."""
        if self.parts_to_watch(key) is None:
            async with self._turn:
                if self.parts_to_watch(key) is None:
                    await self._reload()

    def parts_to_watch(self, key: str) -> dict[str, str] | None:
        """None unless this is the key of the room's watch-only link."""
        snapshot = self.snapshot
        return snapshot.public_parts() if snapshot and snapshot.watch_key == key else None

    async def wait_turn(self) -> None:
        """Until the jobs that have been asked for so far are done."""
        async with self._turn:
            pass

    async def note_looking(self, watcher: Watcher) -> None:
        if watcher.shows_presence:
            await self._set_presence({watcher.member_id}, is_online=True)

    def _looking(self) -> set[int]:
        here = self.watchers | self._arriving
        return {each.member_id for each in here if each.shows_presence and not each.is_hidden}

    async def _set_presence(self, member_ids: set[int], *, is_online: bool) -> None:
        """Those who come or go together, as after a restart, share one transaction."""
        self._unsaved_presence |= dict.fromkeys(member_ids, is_online)
        await asyncio.sleep(0)  # For the rest of their batch.
        async with self._turn:
            # If saving fails, _mark_online and presence_lapse put it right.
            saving, self._unsaved_presence = self._unsaved_presence, {}
            if saving:
                hidden = saving.keys() - self._looking()
                with suppress(Room.DoesNotExist):
                    await in_thread(presence_set, self.room_id, saving, hidden)

    @property
    def language(self) -> str:
        return (self.snapshot and self.snapshot.language) or "en"

    def member_ids(self) -> set[int]:
        """Of those who are here."""
        return {watcher.member_id for watcher in self.watchers if watcher.shows_presence}

    def receive(self, update: Snapshot) -> None:
        known = self.snapshot
        if known is None or update.revision <= known.revision:
            return
        if update.follows == known.revision:
            self._show(update.on_top_of(known), members_changed=update.viewers is not None)
        else:
            self.reload_soon()

    async def reach(self, revision: int) -> None:
        """Return once the snapshot is at least that new, whatever broadcasts were lost."""
        if self._is_behind(revision):
            async with self._turn:
                if self._is_behind(revision):
                    await self._reload()

    def _is_behind(self, revision: int) -> bool:
        return self.snapshot is None or self.snapshot.revision < revision

    async def _reload(self) -> None:
        before = self.snapshot
        loaded = await in_thread(_load, self.room_id)
        # After a failover to a replica that lagged, the truth is older than what has been shown.
        has_gone_back = before is not None and loaded.revision < before.revision
        if has_gone_back or self._is_behind(loaded.revision):
            self._show(loaded, members_changed=True)

    def reload_soon(self) -> None:
        if not self._is_reloading:
            self._is_reloading = True
            spawn(self._reload_once())

    async def _reload_once(self) -> None:
        try:
            async with self._turn:
                await self._reload()
        except Exception:
            await asyncio.sleep(1)
            raise
        finally:
            self._is_reloading = False

    def _show(self, snapshot: Snapshot, *, members_changed: bool) -> None:
        self.snapshot, self.deadline = snapshot, snapshot.deadline or math.inf
        dictionary_want(self.language)
        spawn(self._tell_watchers())
        if members_changed and self._wrongly_offline():
            spawn(self._mark_online())

    async def _tell_watchers(self) -> None:
        for watcher in list(self.watchers):
            await watcher.catch_up()

    def _wrongly_offline(self) -> set[int]:
        """Members marked offline when another of their sockets closed, here or elsewhere."""
        viewers = (self.snapshot and self.snapshot.viewers) or {}
        return {each for each in self.member_ids() & viewers.keys() if not viewers[each].is_online}

    async def _mark_online(self) -> None:
        if member_ids := self._wrongly_offline():
            await self._set_presence(member_ids, is_online=True)


def _load(room_id: int) -> Snapshot:
    # Under the lock, or seats from one moment could be paired with the secrets of another.
    try:
        with room_locked(room_id) as locked:
            return snapshot_of(locked, Part.ALL)
    except Room.DoesNotExist:
        return snapshot_of_deleted(room_id)
