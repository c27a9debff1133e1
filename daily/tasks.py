"""Work that the clock starts. CELERY_BEAT_SCHEDULE says when."""

from celery import shared_task

from daily import days
from daily.services.announcing import board_announce
from daily.services.attempts import attempts_close_overdue
from daily.services.boards import board_ensure
from daily.services.pruning import attempt_rooms_prune


@shared_task
def rotate() -> None:
    """Have today's and tomorrow's boards ready, and close yesterday's when its time is up."""
    today = days.todays_number()
    board_ensure(today)
    board_ensure(today + 1)
    attempts_close_overdue()


@shared_task
def announce() -> None:
    board_announce()


@shared_task
def prune() -> None:
    attempt_rooms_prune()
