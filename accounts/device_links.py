"""A one-time link that moves all that a guest has to another device."""

import hashlib
import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import DeviceLink, Player
from accounts.services import guest_merge

LINK_LIFETIME = timedelta(minutes=15)


def link_make(guest: Player) -> str:
    """Returns its token. The guest's earlier link stops working."""
    token = secrets.token_urlsafe(16)
    fields = {"digest": _digest(token), "expires_at": timezone.now() + LINK_LIFETIME}
    DeviceLink.objects.update_or_create(guest=guest, defaults=fields)
    return token


def link_guest(token: str) -> Player | None:
    """Whom a link would move, if it still works."""
    link = _working(token).first()
    return link.guest if link else None


@transaction.atomic
def link_use(token: str, player: Player) -> list[str] | None:
    """Merge the link's guest into this player, and return what they should be told.

    None if another device got there first. The old device is left with nothing, so sending someone
    a link wins no hold over their seats.
    """
    link = _working(token).select_for_update(of=["self"]).first()
    if link is None:
        return None
    link.guest.subscriptions.all().delete()
    return guest_merge(link.guest_id, player)


def _working(token: str) -> QuerySet[DeviceLink]:
    # A ban follows a guest into a merge, so a banned guest's link would be a trap.
    return DeviceLink.objects.filter(
        digest=_digest(token), expires_at__gt=timezone.now(), guest__is_banned=False
    )


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
