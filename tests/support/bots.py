"""Letting the bots move, when the site's clock stands still."""

import threading
from contextlib import contextmanager
from unittest.mock import patch

from games.bots import embedding
from rooms.bots.timing import MOVE_DELAY
from rooms.models import Room
from tests.support.waiting import wait_until


def game():
    """The only room's game, secrets and all."""
    match = Room.objects.get().match
    return match.engine.load(match.state)


def let_bots_play(clock, until):
    """Move the clock on a beat at a time, giving the server's sweep each turn to take."""

    def is_done():
        if until():
            return True
        due = Room.objects.exclude(due_at=None).values_list("due_at", flat=True)
        if any(clock.now() < moment <= clock.now() + MOVE_DELAY for moment in due):
            clock.advance(seconds=MOVE_DELAY.total_seconds())
        return False

    wait_until(is_done)


def crimson_starts(host):
    host.start()
    if host.view["team"] != "crimson":
        host.do("abandon", match=host.match["number"])
        host.start()


@contextmanager
def model_held_back():
    """Loading the model takes until the block ends."""
    released, load = threading.Event(), embedding.load

    def load_when_released(folder):
        released.wait()
        return load(folder)

    with patch.object(embedding, "load", load_when_released):
        try:
            yield
        finally:
            released.set()
