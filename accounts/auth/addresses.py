"""Confirming and changing an account's e-mail address.

allauth lets every address in its table sign in, reset the password and block a sign-up. So that
table holds only an account's own address, and one that it has asked for waits in `pending_email`.
"""

from datetime import timedelta

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.core.exceptions import ValidationError
from django.core.signing import BadSignature, Signer
from django.core.validators import validate_email
from django.db import IntegrityError, transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.encoding import punycode

from accounts.hooks import ON_TAKEOVER
from accounts.models import Player, User

LINK_LIFETIME = timedelta(days=3)
MAX_ADDRESS_LENGTH = 254


class AddressTaken(Exception):
    pass


def validate_mailable(address: str) -> None:
    """Django passes the invisible marks that come with a paste, and allauth cuts a long address."""
    invalid = ValidationError(validate_email.message, validate_email.code)
    if len(address) > MAX_ADDRESS_LENGTH or not address.isprintable():
        raise invalid
    try:
        punycode(address.rpartition("@")[2])
    except UnicodeError:
        raise invalid from None


def is_confirmed(user: User) -> bool:
    return bool(EmailAddress.objects.filter(user=user, verified=True).exists())


def unconfirmed_addresses(user: User) -> list[str]:
    own = "" if is_confirmed(user) else user.email
    return [address for address in (user.pending_email, own) if address]


def confirmation_path(user: User, address: str) -> str:
    expires_at = int((timezone.now() + LINK_LIFETIME).timestamp())
    return reverse("account_confirm_email", args=[_signer(user, address).sign(str(expires_at))])


def address_for_key(user: User, key: str) -> str | None:
    """The address that a mailed key would confirm for this account, if it still works."""
    for address in unconfirmed_addresses(user):
        try:
            expires_at = int(_signer(user, address).unsign(key))
        except BadSignature:
            continue
        return address if timezone.now().timestamp() < expires_at else None
    return None


def address_request(user: User, address: str) -> None:
    """Ask for a new address, or with a blank one cancel the request."""
    user.pending_email = address
    user.save(update_fields=["pending_email"])


def address_confirm(user: User, address: str) -> None:
    """Make this the account's one address, and confirmed."""
    pending = "" if address == user.pending_email else user.pending_email
    try:
        with transaction.atomic():
            User.objects.filter(pk=user.pk).update(email=address, pending_email=pending)
            EmailAddress.objects.filter(user=user).delete()
            EmailAddress.objects.create(
                user=user, email=address.lower(), primary=True, verified=True
            )
    except IntegrityError:
        raise AddressTaken from None
    user.email, user.pending_email = address, pending


def address_prove_by_reset(user: User) -> None:
    """Whoever made an account need not own its address, so their ways in end with the password."""
    address_request(user, "")
    if not is_confirmed(user):
        SocialAccount.objects.filter(user=user).delete()
        address_confirm(user, user.email)
        if player := Player.objects.filter(user=user).first():
            for handler in ON_TAKEOVER:
                handler(player)


def _signer(user: User, address: str) -> Signer:
    return Signer(salt=f"accounts.confirmation {user.pk} {address}")
