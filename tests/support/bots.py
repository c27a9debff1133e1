"""Letting the bots move, when the site's clock stands still."""

from rooms.models import Room
from rooms.services.play import BOT_BEAT
from tests.support.waiting import wait_until


def let_bots_play(clock, until):
    """Move the clock on a beat at a time, giving the server's sweep each turn to take."""

    def is_done():
        if until():
            return True
        due = Room.objects.exclude(due_at=None).values_list("due_at", flat=True)
        if any(clock.now() < moment <= clock.now() + BOT_BEAT for moment in due):
            clock.advance(seconds=BOT_BEAT.total_seconds())
        return False

    # The first call may have the model to fetch.
    wait_until(is_done, patience=300)
