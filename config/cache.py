"""Production's cache, which holds the counts behind rate limits."""

import logging
import time
from typing import Any

from django.core.cache import caches
from django.core.cache.backends.base import BaseCache
from redis import RedisError

logger = logging.getLogger(__name__)

# One sign-in uses the cache twenty times, and must not wait for a silent Redis at each.
RETRY_SECONDS = 2


def _falling_back(method: str) -> Any:
    def call(self: "FallbackCache", *args: Any, **kwargs: Any) -> Any:
        if time.monotonic() >= FallbackCache.retry_at:
            try:
                return getattr(caches["redis"], method)(*args, **kwargs)
            except RedisError as error:
                logger.warning("Limits are being counted in this process alone: %s", error)
                FallbackCache.retry_at = time.monotonic() + RETRY_SECONDS
        return getattr(caches["local"], method)(*args, **kwargs)

    return call


class FallbackCache(BaseCache):
    """Redis, or while that is away, this process's memory. Limits loosen, but still hold."""

    retry_at = 0.0  # On the class, because each request has an instance of its own.

    def __init__(self, location: str, params: dict[str, Any]) -> None:
        super().__init__(params)

    add = _falling_back("add")
    clear = _falling_back("clear")
    delete = _falling_back("delete")
    get = _falling_back("get")
    incr = _falling_back("incr")
    set = _falling_back("set")
    set_many = _falling_back("set_many")
    touch = _falling_back("touch")
