"""Outgoing mail, kept in the database until the mail server has accepted it."""

import logging
import smtplib
from collections.abc import Callable
from datetime import timedelta
from email.utils import format_datetime, make_msgid
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends import smtp
from django.utils import timezone

from accounts.models import Letter

logger = logging.getLogger(__name__)

# Longer than a try can last, so that no two workers have one letter in hand.
LEASE = timedelta(minutes=2)
FIRST_WAIT = timedelta(seconds=15)
LONGEST_WAIT = timedelta(hours=2)
GIVE_UP_AFTER = timedelta(days=2)

_FIELDS = ("subject", "body", "from_email", "to", "cc", "bcc", "reply_to")
_FIRST_PERMANENT_CODE = 500


class SmtpBackend(smtp.EmailBackend):
    """Greets the server with the site's name. Django would give the container's."""

    @property
    def connection_class(self) -> Callable[..., smtplib.SMTP]:
        connect: Callable[..., smtplib.SMTP] = super().connection_class  # type: ignore[misc]

        def connect_as_site(*where: Any, **how: Any) -> smtplib.SMTP:
            return connect(*where, **how | {"local_hostname": _site_name()})

        return connect_as_site


def letter_store(message: EmailMessage) -> None:
    now = timezone.now()
    # These stay the same in every try, so that a mailbox can tell a second copy.
    identity = {"Date": format_datetime(now), "Message-ID": make_msgid(domain=_site_name())}
    fields = {name: getattr(message, name) for name in _FIELDS}
    fields["headers"] = identity | message.extra_headers
    Letter.objects.create(fields=fields, written_at=now, due_at=now)


def letters_deliver() -> None:
    while letter := Letter.objects.filter(due_at__lte=timezone.now()).order_by("due_at").first():
        if _claim(letter):
            _try(letter)


def _claim(letter: Letter) -> bool:
    """Book the next try before making this one, so that a worker may die at any moment."""
    unclaimed = Letter.objects.filter(pk=letter.pk, tries=letter.tries)
    return bool(unclaimed.update(tries=letter.tries + 1, due_at=timezone.now() + LEASE))


def _try(letter: Letter) -> None:
    connection = get_connection(settings.WORKER_EMAIL_BACKEND)
    try:
        EmailMessage(**letter.fields, connection=connection).send()
    except Exception as error:
        if not _is_hopeless(error) and timezone.now() < letter.written_at + GIVE_UP_AFTER:
            logger.warning("Letter %d will be tried again: %r", letter.pk, error)
            wait = min(FIRST_WAIT * 2 ** min(letter.tries, 10), LONGEST_WAIT)
            Letter.objects.filter(pk=letter.pk).update(due_at=timezone.now() + wait)
            return
        logger.error("Letter %d was given up: %r", letter.pk, error)
    letter.delete()


def _is_hopeless(error: Exception) -> bool:
    """A refused password or sender is not: the operator can mend it."""
    match error:
        case smtplib.SMTPRecipientsRefused():
            return all(code >= _FIRST_PERMANENT_CODE for code, _ in error.recipients.values())
        case smtplib.SMTPDataError():
            return error.smtp_code >= _FIRST_PERMANENT_CODE
    return False


def _site_name() -> str:
    return urlsplit(settings.SITE_URL).hostname or "localhost"
