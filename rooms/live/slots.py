"""Each player has a few slots for sockets. They are in the cache, which all processes share."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.cache import cache
from redis import RedisError

from rooms.services.presence import HEARTBEAT

logger = logging.getLogger(__name__)

# The slots of a process that has died come free by themselves.
_LIFE = 2.5 * HEARTBEAT.total_seconds()
_held: set[str] = set()


def slot_take(player_id: int) -> str | None:
    """None if they are all taken."""
    slots = [f"socket:{player_id}:{number}" for number in range(settings.SOCKETS_A_PLAYER)]
    free = [slot for slot in slots if slot not in _held]
    chosen = next(iter(free), None)  # Without Redis, the limit holds for this process alone.
    with _despite_outage():
        chosen = next((slot for slot in free if cache.add(slot, True, _LIFE)), None)
    if chosen:
        _held.add(chosen)
    return chosen


def slot_free(slot: str) -> None:
    _held.discard(slot)
    with _despite_outage():
        cache.delete(slot)


def slots_renew(slots: Collection[str]) -> None:
    with _despite_outage():
        cache.set_many(dict.fromkeys(_held.intersection(slots), True), _LIFE)


@contextmanager
def _despite_outage() -> Iterator[None]:
    try:
        yield
    except RedisError:
        logger.warning("Sockets are not being counted across processes")
