"""Work that the clock starts. CELERY_BEAT_SCHEDULE says when."""

from typing import Any

from celery import shared_task
from django.core.mail import EmailMessage

from accounts.letters import letter_store, letters_deliver
from accounts.push.alerts import alerts_deliver
from accounts.receipts import receipts_prune


@shared_task
def deliver_letters() -> None:
    letters_deliver()


@shared_task
def deliver_alerts() -> None:
    alerts_deliver()


@shared_task
def mail_deliver(fields: dict[str, Any]) -> None:
    """Takes over the mail that version 1.0 left in the queue."""
    letter_store(EmailMessage(**fields))


@shared_task
def prune_receipts() -> None:
    receipts_prune()
