"""Work that the clock starts. CELERY_BEAT_SCHEDULE says when."""

from celery import shared_task

from daily.challenges.services.alerts import givers_alert
from daily.challenges.services.giving import bots_try_clues


@shared_task
def try_clues() -> None:
    bots_try_clues()


@shared_task
def alert_givers() -> None:
    givers_alert()
