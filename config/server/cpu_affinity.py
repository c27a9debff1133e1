"""Keeping a busy server's threads on one core.

Only one of them runs Python at a time. Spread over cores, they wake each other and refill their
caches at every handover, which takes a third of the server's CPU. A quiet server is left to roam,
since it answers sooner on whichever core is free.
"""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from pathlib import Path

import psutil

LOOK_SECONDS = 0.2
# In cores. Under half, it may be sharing its core with another busy process, and should move.
BUSY = 0.6
# Above this its threads do run side by side, as when they hash passwords.
PARALLEL = 1.3
# Only a server that is let go can show that it has a use for more cores.
MOST_LOOKS = 25


async def cores_in_use() -> float:
    began, used = time.monotonic(), time.process_time()
    await asyncio.sleep(LOOK_SECONDS)
    return (time.process_time() - used) / (time.monotonic() - began)


async def keep_to_one_core_if_busy(look: Callable[[], Awaitable[float]] = cores_in_use) -> None:
    if not BUSY < await look() < PARALLEL:
        return
    allowed = os.sched_getaffinity(0)
    _confine_threads({psutil.Process().cpu_num()})
    try:
        for _ in range(MOST_LOOKS):
            if await look() <= BUSY:
                break
    finally:
        _confine_threads(allowed)


def _confine_threads(cores: Collection[int]) -> None:
    for thread in Path("/proc/self/task").iterdir():
        with suppress(ProcessLookupError):
            os.sched_setaffinity(int(thread.name), cores)
