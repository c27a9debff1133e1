from random import Random

import pytest
from django.core.cache import cache

from rooms.services import locking
from tests.rooms.evenings.evening import Evening

DRAWING_LOTS = (
    "services.matches",
    "services.seating",
    "events.latecomers",
    "events.rounds",
    "events.tables",
)


@pytest.fixture
def begin(db, clock, monkeypatch):
    """Makes an evening, which hears what is sent to the room's sockets."""
    evenings, build = [], locking.snapshot_of

    def overheard(*arguments, **options):
        snapshot = build(*arguments, **options)
        for evening in evenings:
            evening.receive(snapshot)
        return snapshot

    def begin(lots, log, game, people):
        rng = Random(lots)
        evenings.clear()
        cache.clear()
        for module in DRAWING_LOTS:
            monkeypatch.setattr(f"rooms.{module}.SystemRandom", lambda: rng)
        evenings.append(Evening(clock, rng, log, game, people))
        return evenings[0]

    monkeypatch.setattr(locking, "snapshot_of", overheard)
    return begin
