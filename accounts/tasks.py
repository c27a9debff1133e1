"""Work that the clock starts. CELERY_BEAT_SCHEDULE says when.

Mail and alerts have a task each, so that a mail server that hangs holds up no alert.
"""

from celery import shared_task

from accounts.idempotency import records_prune
from accounts.mail.delivery import mail_send_due
from accounts.outbox import failures_prune
from accounts.players import networks_forget
from accounts.push.alerts import alerts_send_due


@shared_task
def deliver_mail() -> None:
    mail_send_due()


@shared_task
def deliver_alerts() -> None:
    alerts_send_due()


@shared_task
def prune() -> None:
    records_prune()
    failures_prune()
    networks_forget()
