"""Embedded, the server's own loop does what Celery beat and its workers do in production."""

from concurrent.futures import ThreadPoolExecutor

from rooms.live.background import repeat, spawn
from rooms.live.threads import in_thread
from rooms.services.schedule import room_advance, rooms_due

SWEEP_SECONDS = 0.25

# Bots think on these threads, clear of the ones that serve people's moves.
_threads = ThreadPoolExecutor(4, "sweeper")
_advancing: set[int] = set()


def start_sweeping() -> None:
    spawn(repeat(_sweep, SWEEP_SECONDS))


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
