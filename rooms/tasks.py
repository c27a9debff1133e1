"""Work that the clock starts. CELERY_BEAT_SCHEDULE says when."""

import logging

from celery import shared_task

from rooms.services import reminders, schedule


@shared_task
def sweep() -> None:
    for room_id in schedule.rooms_due():
        room_advance.delay(room_id)


@shared_task(queue="rooms")
def room_advance(room_id: int) -> None:
    schedule.room_advance(room_id)


@shared_task
def remind() -> None:
    reminders.reminders_send()
