"""Running database work off the event loop.

Channels' own helper sends every socket's work to one thread, where a room that waits for its
lock would stall all the others.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

_threads = ThreadPoolExecutor(settings.SOCKET_DATABASE_THREADS, "socket-database")


async def in_thread(
    work: Callable[[*Arguments], Result],
    *arguments: *Arguments,
    threads: ThreadPoolExecutor = _threads,
) -> Result:
    """`work` must be safe to repeat."""

    def with_connection() -> Result:
        try:
            return work(*arguments)
        except (InterfaceError, OperationalError):
            # These threads keep their connections, which a database restart breaks.
            connection.close()
            return work(*arguments)

    return await asyncio.get_running_loop().run_in_executor(threads, with_connection)
