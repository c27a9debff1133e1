from functools import partial

import pytest
from django.core.cache import cache

from rooms import packs
from tests.support.events import LiveEvent


@pytest.fixture
def make_event(db, clock, seeded, caplog):
    """The sweep only logs what goes wrong in it, so any error in the log fails the test."""
    cache.clear()
    packs._custom_pack.cache_clear()
    yield partial(LiveEvent, clock)
    assert [each.exc_text for each in caplog.get_records("call") if each.exc_info] == []
