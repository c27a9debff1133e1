"""How fast one socket may send. It is counted in memory, since every frame passes through here."""

import time

from django.conf import settings

from games.phrases import plural_phrase
from games.rules.engine import Refusal


class FrameRateLimit:
    """A token bucket."""

    __slots__ = ("_filled_at", "_tokens")

    def __init__(self) -> None:
        self._tokens: float = settings.RATE_LIMITS["frames"][0]
        self._filled_at = time.monotonic()

    def spend(self) -> None:
        most, seconds = settings.RATE_LIMITS["frames"]
        now = time.monotonic()
        self._tokens = min(most, self._tokens + (now - self._filled_at) * most / seconds)
        self._filled_at = now
        if self._tokens < 1:
            reason = plural_phrase(
                "Slow down: send at most %(count)s frame in %(seconds)s s.",
                "Slow down: send at most %(count)s frames in %(seconds)s s.",
                most,
                seconds=seconds,
            )
            raise Refusal("too_fast", reason)
        self._tokens -= 1
