from typing import Any

from celery import shared_task
from django.conf import settings
from django.core.mail import EmailMessage, get_connection


# Retried at once, because a task with a countdown does not outlast a restart of Redis.
@shared_task(autoretry_for=(OSError,), max_retries=2, default_retry_delay=0)
def mail_deliver(fields: dict[str, Any]) -> None:
    EmailMessage(**fields, connection=get_connection(settings.WORKER_EMAIL_BACKEND)).send()
