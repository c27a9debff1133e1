"""Finding the Player behind a request or a socket."""

import hashlib
import secrets

from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest
from django.utils import timezone

from accounts.limits import Allowance, address_of
from accounts.models import Player, User

GUEST_SESSION_KEY = "guest"
FORMER_GUEST_SESSION_KEY = "former_guest"


def player_find(session: SessionBase, user: User | AnonymousUser) -> Player | None:
    if user.is_authenticated:
        if player := Player.objects.filter(user=user).first():
            player.former_guest_id = session.get(FORMER_GUEST_SESSION_KEY)
        return player
    if GUEST_SESSION_KEY not in session:
        return None
    return Player.objects.filter(pk=session[GUEST_SESSION_KEY], user=None).first()


def player_of(request: HttpRequest) -> Player | None:
    return player_find(request.session, request.user)


def player_ensure(request: HttpRequest) -> Player:
    """The request's player, made now if need be. For POSTs only, so that crawlers make none."""
    if player := player_of(request):
        return player
    if request.user.is_authenticated:
        defaults = {"first_form": secrets.token_hex()}
        return Player.objects.get_or_create(user=request.user, defaults=defaults)[0]

    # A double tap posts twice before any cookie is set. Each rendering of a form has its own token.
    token = request.POST.get("csrfmiddlewaretoken") or secrets.token_hex()
    # The hour is in the digest so that an old form, found in a browser's history, is no key.
    first_form = hashlib.sha256(f"{token} {timezone.now():%F %H}".encode()).hexdigest()
    Allowance("new guests", address_of(request)).spend()
    guest, _ = Player.objects.get_or_create(first_form=first_form, user=None)
    request.session[GUEST_SESSION_KEY] = guest.pk
    return guest
