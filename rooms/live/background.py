"""Tasks on the server's event loop that nobody awaits."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, NoReturn

logger = logging.getLogger(__name__)

# The loop holds tasks only weakly.
_running: set[asyncio.Task[Any]] = set()


def spawn(work: Coroutine[Any, Any, object]) -> asyncio.Task[object]:
    task = asyncio.create_task(work)
    _running.add(task)
    task.add_done_callback(_reap)
    return task


def _reap(task: asyncio.Task[Any]) -> None:
    _running.discard(task)
    if not task.cancelled() and (error := task.exception()):
        logger.error("A background task failed", exc_info=error)


async def repeat(work: Callable[[], Awaitable[None]], pause: float) -> NoReturn:
    """Do some work for as long as the server runs, riding out its failures."""
    while True:
        try:
            await work()
        except Exception:
            logger.exception("Repeated work failed")
            await asyncio.sleep(1)
        if pause:
            await asyncio.sleep(pause)
