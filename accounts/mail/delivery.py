"""Mail's way into the outbox, and out of it to the mail server."""

import smtplib
from datetime import timedelta
from email.utils import format_datetime, make_msgid
from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import OutgoingMessage
from accounts.outbox import due_messages, message_back_off, message_fail, message_lease

GIVE_UP_AFTER = timedelta(days=2)
OVERDUE_AFTER = timedelta(minutes=5)

_FIELDS = ("subject", "body", "from_email", "to", "cc", "bcc", "reply_to")
_FIRST_PERMANENT_CODE = 500


def mail_enqueue(email: EmailMessage) -> None:
    now = timezone.now()
    # These stay the same in every try, so that a mailbox can tell a second copy.
    identity = {"Date": format_datetime(now), "Message-ID": make_msgid(domain=site_name())}
    fields = {name: getattr(email, name) for name in _FIELDS}
    OutgoingMessage.objects.create(
        channel=OutgoingMessage.Channel.MAIL,
        recipient=", ".join(email.to),
        payload=fields | {"headers": identity | email.extra_headers},
        created_at=now,
        due_at=now,
        expires_at=now + GIVE_UP_AFTER,
    )


def mail_send_due() -> None:
    while message := due_messages(OutgoingMessage.Channel.MAIL).first():
        if message_lease(message):
            _send(message)


def mail_requeue(messages: QuerySet[OutgoingMessage]) -> int:
    now = timezone.now()
    return messages.update(due_at=now, expires_at=now + GIVE_UP_AFTER)


def stuck_mail() -> QuerySet[OutgoingMessage]:
    """A try has failed, or no worker has come for it."""
    is_stuck = ~Q(last_error="") | Q(due_at__lt=timezone.now() - OVERDUE_AFTER)
    return OutgoingMessage.objects.filter(is_stuck, channel=OutgoingMessage.Channel.MAIL)


def site_name() -> str:
    return urlsplit(settings.SITE_URL).hostname or "localhost"


def _send(message: OutgoingMessage) -> None:
    connection = get_connection(settings.WORKER_EMAIL_BACKEND)
    try:
        EmailMessage(**message.payload, connection=connection).send()
    except Exception as error:
        if _is_recipient_refused(error) or message.expires_at <= timezone.now():
            message_fail(message, repr(error))
        else:
            message_back_off(message, repr(error))
    else:
        message.delete()


def _is_recipient_refused(error: Exception) -> bool:
    """Any other refusal may be of the site's password or sender, which the operator can mend."""
    return isinstance(error, smtplib.SMTPRecipientsRefused) and all(
        code >= _FIRST_PERMANENT_CODE for code, _ in error.recipients.values()
    )
