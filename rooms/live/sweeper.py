"""Embedded, the server's own loop does what Celery beat and its workers do in production."""

from asyncio import sleep
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import cast

from celery.schedules import BaseSchedule, maybe_schedule
from django.conf import settings
from django.utils.module_loading import import_string

from rooms import tasks
from rooms.live.background import repeat, spawn
from rooms.live.threads import in_thread
from rooms.services.schedule import room_advance, rooms_due

# The loop's clock stops while a laptop sleeps, so a long wait is taken in short steps.
LONGEST_WAIT_SECONDS = 60

# Bots think and periodic tasks run on these threads, clear of the ones that serve people's moves.
_threads = ThreadPoolExecutor(4, "sweeper")
_advancing: set[int] = set()


def start_sweeping() -> None:
    for entry in settings.CELERY_BEAT_SCHEDULE.values():
        when = cast(BaseSchedule, maybe_schedule(entry["schedule"]))
        spawn(repeat(partial(_run_when_due, when, _runner(str(entry["task"]))), 0))


def _runner(task_name: str) -> Callable[[], Awaitable[None]]:
    # Run eagerly, the sweep would take its rooms in turn, and one bot would hold up every clock.
    if task_name == tasks.sweep.name:
        return _sweep
    return partial(in_thread, import_string(task_name), threads=_threads)


async def _run_when_due(when: BaseSchedule, run: Callable[[], Awaitable[None]]) -> None:
    await wait_until_due(when)
    await run()


async def wait_until_due(when: BaseSchedule) -> None:
    since = when.now()
    while not (state := when.is_due(since)).is_due:
        await sleep(min(state.next, LONGEST_WAIT_SECONDS))
        since = min(since, when.now())  # The clock may have been put back.


async def _sweep() -> None:
    for room_id in await in_thread(rooms_due):
        if room_id not in _advancing:
            _advancing.add(room_id)
            spawn(_advance(room_id))


async def _advance(room_id: int) -> None:
    try:
        await in_thread(room_advance, room_id, threads=_threads)
    finally:
        _advancing.discard(room_id)
