"""Finding the Player behind a request or a socket."""

import hashlib
import secrets

from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.base import SessionBase
from django.http import HttpRequest

from accounts.models import Player, User

GUEST_SESSION_KEY = "guest"


def player_find(session: SessionBase, user: User | AnonymousUser) -> Player | None:
    if user.is_authenticated:
        return Player.objects.filter(user=user).first()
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
    guest, _ = Player.objects.get_or_create(
        first_form=hashlib.sha256(token.encode()).hexdigest(), user=None
    )
    request.session[GUEST_SESSION_KEY] = guest.pk
    return guest
