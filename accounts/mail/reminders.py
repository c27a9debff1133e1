"""Turn reminders by e-mail, each with a link to stop them."""

from typing import Any

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core.mail import EmailMessage
from django.core.signing import BadSignature, Signer
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from accounts.models import User

_UNSUBSCRIBE_SALT = "accounts.unsubscribe"


def reminder_addresses() -> QuerySet[EmailAddress]:
    """The confirmed addresses of those who have asked to be reminded of their turns."""
    addresses: QuerySet[EmailAddress] = EmailAddress.objects.filter(
        user__wants_reminders=True, user__is_active=True, primary=True, verified=True
    )
    return addresses


def reminder_send(address: EmailAddress, template: str, context: dict[str, Any]) -> None:
    """`template` names a pair, as allauth's do: NAME_subject.txt and NAME_message.txt."""
    token = Signer(salt=_UNSUBSCRIBE_SALT).sign(str(address.user_id))
    unsubscribe_url = settings.SITE_URL + reverse("unsubscribe", args=[token])
    context = {**context, "site_url": settings.SITE_URL, "unsubscribe_url": unsubscribe_url}
    with translation.override(address.user.language or settings.LANGUAGE_CODE):
        subject = " ".join(render_to_string(f"{template}_subject.txt", context).split())
        body = render_to_string(f"{template}_message.txt", context).strip()
    EmailMessage(
        subject=settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + subject,
        body=body,
        to=[address.email],
        headers={
            "List-Unsubscribe": f"<{unsubscribe_url}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    ).send()


def unsubscriber(token: str) -> User | None:
    try:
        return User.objects.filter(pk=Signer(salt=_UNSUBSCRIBE_SALT).unsign(token)).first()
    except BadSignature:
        return None
