"""An event's commands and forms in a loop, as in `command_loops` and `form_loops`."""

from itertools import count

from django.utils import timezone

from rooms.models import Event, Room
from rooms.services.schedule import room_advance
from tests.support.direct import DirectVisitor, direct_room


def _event(host):
    return host.submit("/events/new/", nickname=host.name, game="duet").split("/")[2]


def _deal_now(hall):
    now = timezone.now()
    Event.objects.filter(hall=hall).update(ends_at=now)
    Room.objects.filter(pk=hall.pk).update(wakes_at=now)
    room_advance(hall.pk)


def new_events():
    host = DirectVisitor()
    while True:
        yield
        again = host.submit(f"/e/{_event(host)}/again/")
        host.submit(f"{again}delete/")


def join_an_event_and_leave():
    code = _event(DirectVisitor())
    for n in count():
        yield
        guest = DirectVisitor()
        guest.submit(f"/e/{code}/", nickname=f"Guest {n}")
        guest.now_in(code).do("leave")


def split_play_a_round_and_reunite():
    host, *_ = direct_room(4, "duet")
    while True:
        yield
        host.room.members.update(seen_at=timezone.now())
        host.do("split")
        host.do("plan_event", rounds=2, minutes=5)
        _deal_now(host.room)
        for paused in (True, False):
            host.do("pause_round", paused=paused)
        host.do("add_minute")
        host.do("announce", text="Hello")
        host.ask("play_for_fun")
        host.ask("start_round", after=1)
        host.do("end_round", round=1)
        host.ask("end_event")
        host.do("reunite")
