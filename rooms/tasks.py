"""Work that the clock starts. CELERY_BEAT_SCHEDULE says when."""

import logging

from celery import shared_task

from rooms.moderation.admission import requests_prune
from rooms.moderation.bans import banned_networks_prune
from rooms.open_tables.records import tables_prune
from rooms.services import alerts, cleanup, league, reminders, schedule

logger = logging.getLogger(__name__)


@shared_task
def sweep() -> None:
    for room_id in schedule.rooms_due():
        room_advance.delay(room_id)


@shared_task
def room_advance(room_id: int) -> None:
    schedule.room_advance(room_id)


@shared_task
def follow_clock() -> None:
    schedule.rooms_follow_clock()


@shared_task
def remind() -> None:
    reminders.reminders_send()


@shared_task
def tell_news() -> None:
    alerts.news_tell()


@shared_task
def tally_leagues() -> None:
    league.leagues_catch_up()


@shared_task
def clean_up() -> None:
    banned_networks_prune()
    requests_prune()
    logger.info(
        "Clean-up deleted %d rooms, %d sessions and %d guests",
        cleanup.rooms_prune() + tables_prune(),
        cleanup.sessions_prune(),
        cleanup.guests_prune(),
    )
