"""Periodic work goes on when the machine's clock is put back."""

from contextlib import suppress
from datetime import timedelta

from celery import Celery
from celery.schedules import schedule

from config.workers.beat import BacklogAwareScheduler
from rooms.live import sweeper


def test_beat_keeps_its_pace(clock, monkeypatch):
    app, sent = Celery(set_as_current=False, broker="memory://"), []
    every_second = schedule(1, nowfun=clock.now)
    app.conf.update(
        beat_schedule={"sweep": {"task": "sweep", "schedule": every_second}}, result_expires=None
    )
    monkeypatch.setattr(
        BacklogAwareScheduler, "apply_entry", lambda *_, **__: sent.append(clock.now())
    )
    beat = BacklogAwareScheduler(app)
    beat.tick()

    clock.advance(seconds=-90)
    stepped_to = clock.now()
    while not sent:
        clock.advance(seconds=beat.tick() + 0.01)

    assert sent[0] - stepped_to < timedelta(seconds=2)


def test_the_embedded_sweep_keeps_its_pace(clock, monkeypatch):
    steps, waited = [-90], []

    async def sleep(seconds):
        waited.append(seconds)
        clock.advance(seconds=seconds + (steps.pop() if steps else 0))

    monkeypatch.setattr(sweeper, "sleep", sleep)

    with suppress(StopIteration):  # With no real wait in it, it needs no loop.
        sweeper.wait_until_due(schedule(1, nowfun=clock.now)).send(None)

    assert waited == [1, 1]
