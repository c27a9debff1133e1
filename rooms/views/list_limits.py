"""What reading and saving word lists may cost. docs/word-lists.md gives the limits."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from django.http import HttpRequest

from accounts.limits import Allowance, TooFast, address_of
from games.words.lists import is_slow_to_read
from rooms.models import CustomPack

# Nobody knows a read's cost until it is over, so it starts only if this much is left.
_LONGEST_READ_MS = 10_000


@contextmanager
def limited_reading(request: HttpRequest, source: str | bytes) -> Iterator[None]:
    """Charge a slow read to its address. config.server.pages runs only a few at once."""
    if not is_slow_to_read(source):
        yield
        return
    allowance = Allowance("list reading", address_of(request))
    allowance.check(_LONGEST_READ_MS)
    started = monotonic()
    try:
        yield
    finally:
        with suppress(TooFast):
            allowance.spend(min(round(1000 * (monotonic() - started)), _LONGEST_READ_MS))


def spend_storage(request: HttpRequest, pack: CustomPack) -> None:
    if pack.pk is None:
        Allowance("list storage", address_of(request)).spend(pack.stored_size)
