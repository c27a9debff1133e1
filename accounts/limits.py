"""How often something may be done. The counts are in the cache, which all processes share."""

import logging
from dataclasses import dataclass, field
from functools import lru_cache
from ipaddress import IPv6Address, ip_address, ip_network
from threading import Lock

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils import timezone

from games.phrases import Phrase, phrase, plural_phrase

logger = logging.getLogger(__name__)

# In bytes, this is about two hundred moves.
BATCH = 32_000

_NETWORK_FULL = phrase("Your network has stored too much for now.")
_TOO_MANY = {
    "claims": phrase("That is too many requests to be let in for now."),
    "join requests": phrase("That is too many requests to be let in for now."),
    "ladder clues": phrase("That is too many new clues for now."),
    "large forms": phrase("That is too many large forms for now."),
    "list reading": phrase("That is too many large lists for now."),
    "list storage": phrase("That is too many saved lists for now."),
    "member move reserve": _NETWORK_FULL,
    "member storage": phrase("You have stored too much for now."),
    "messages": phrase("That is too many messages for now."),
    "move reserve": _NETWORK_FULL,
    "new clues": phrase("That is too many new clues for now."),
    "new guests": phrase("That is too many new guests for now."),
    "new rooms": phrase("That is too many new rooms for now."),
    "sign-in reserve": _NETWORK_FULL,
    "storage": _NETWORK_FULL,
    "wrong room codes": phrase("That is too many wrong room codes for now."),
}


class TooFast(Exception):
    def __init__(self, reason: str, retry_after: int) -> None:
        super().__init__(reason, retry_after)
        self.reason = reason
        self.retry_after = retry_after


class Allowance:
    """What one address, player or member may spend of a limit in settings.RATE_LIMITS.

    A limit counts requests, or some other amount, such as bytes.
    """

    def __init__(self, limit: str, spender: object) -> None:
        self._limit = limit
        self._most, self._seconds = settings.RATE_LIMITS[limit]
        window, elapsed = divmod(int(timezone.now().timestamp()), self._seconds)
        self._key = f"limit:{limit.replace(' ', '-')}:{spender}:{window}"
        self._seconds_left = self._seconds - elapsed

    def spend(self, amount: int = 1) -> None:
        """Spend the whole amount, or refuse and spend nothing."""
        if self._add(amount) > self._most:
            self._add(-amount)
            raise self._refusal()

    def spend_in_batches(self, amount: int) -> None:
        """As `spend`, for a hot path. The cache hears of it only once this process owes a batch."""
        debt = _debt(self._key)
        with debt.lock:
            if (owed := debt.amount + amount) >= BATCH:
                self.spend(owed)
                owed = 0
            debt.amount = owed

    def check(self, amount: int = 1) -> None:
        """Refuse if less than this is left, but spend nothing."""
        if cache.get(self._key, 0) + amount > self._most:
            raise self._refusal()

    def _add(self, amount: int) -> int:
        try:
            if cache.add(self._key, amount, 2 * self._seconds):
                return amount
            return cache.incr(self._key, amount)
        except ValueError:  # Redis went away between the two.
            logger.warning("The limit on %s is not being counted", self._limit)
            return 0

    def _refusal(self) -> TooFast:
        left = self._seconds_left
        problem = _TOO_MANY[self._limit]
        reason = phrase("%(problem)s %(advice)s", problem=problem, advice=_try_again_in(left))
        return TooFast(reason, left)


@dataclass(slots=True)
class _Debt:
    amount: int = 0
    lock: Lock = field(default_factory=Lock)


@lru_cache(maxsize=20_000)
def _debt(key: str) -> _Debt:
    return _Debt()


def _try_again_in(seconds: int) -> Phrase:
    if seconds < 120:
        return phrase("Try again in %(seconds)s s.", seconds=seconds)
    return plural_phrase(
        "Try again in %(count)s minute.", "Try again in %(count)s minutes.", seconds // 60 + 1
    )


def address_of(request: HttpRequest) -> str:
    return address_from(request.headers.get("X-Forwarded-For", ""), request.META["REMOTE_ADDR"])


def address_from(forwarded_for: str, peer: str) -> str:
    """The visitor's network. Each trusted proxy adds one entry to X-Forwarded-For."""
    hops = [*forwarded_for.split(","), peer]
    try:
        address = ip_address(hops[-1 - settings.TRUSTED_PROXY_COUNT].strip())
    except (IndexError, ValueError):
        return "unknown"
    if isinstance(address, IPv6Address):
        # One household has a whole /64.
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return str(address)
