"""Production's two e-mail backends: one for pages, and one for the worker."""

import smtplib
from collections.abc import Callable, Sequence
from typing import Any

from django.core.mail import EmailMessage
from django.core.mail.backends import smtp
from django.core.mail.backends.base import BaseEmailBackend

from accounts.mail.delivery import mail_enqueue, site_name


class OutboxBackend(BaseEmailBackend):
    """Stores plain-text mail for a worker, so that no page waits for the mail server."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        for message in email_messages:
            mail_enqueue(message)
        return len(email_messages)


class SmtpBackend(smtp.EmailBackend):
    """Greets the server with the site's name. Django would give the container's."""

    @property
    def connection_class(self) -> Callable[..., smtplib.SMTP]:
        connect: Callable[..., smtplib.SMTP] = super().connection_class  # type: ignore[misc]

        def connect_as_site(*where: Any, **how: Any) -> smtplib.SMTP:
            return connect(*where, **how | {"local_hostname": site_name()})

        return connect_as_site
