"""Work that the clock starts. CELERY_BEAT_SCHEDULE says when."""

from celery import shared_task

from config.totals.services import totals_count


@shared_task
def count_totals() -> None:
    totals_count()
