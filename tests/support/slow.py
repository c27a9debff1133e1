"""Slow games in a test: people who go away, and hours that pass."""

from rooms.models import Member
from rooms.services.schedule import room_advance, rooms_due
from tests.support.push import let_news_out
from tests.support.waiting import wait_until

HOUR = 60 * 60


def paced(hours):
    return {"clue_seconds": hours * HOUR, "guess_seconds": hours * HOUR}


def go_away(*sockets):
    for socket in sockets:
        socket.close()
    gone = Member.objects.filter(room__code=sockets[0].code, number__in=[s.number for s in sockets])
    wait_until(lambda: not gone.filter(is_online=True).exists())


def let_time_pass(clock, **duration):
    """Move the clock on, advance the rooms that are due, and send their alerts."""
    clock.advance(**duration)
    for room_id in rooms_due():
        room_advance(room_id)
    let_news_out(clock)


def hours_left(socket, clock):
    return round((socket.sync().match["deadline"] - clock.now().timestamp()) / HOUR, 1)
