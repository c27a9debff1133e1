"""Finding the Player behind a request or a socket."""

import hashlib
import secrets
from datetime import timedelta

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.contrib.sessions.backends.base import SessionBase
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts.limits import Allowance, address_of
from accounts.models import Player, User

GUEST_SESSION_KEY = "guest"
FORMER_GUEST_SESSION_KEY = "former_guest"
_VISIT_SESSION_KEY = "last_visit_on"


def player_find(session: SessionBase, user: User | AnonymousUser) -> Player | None:
    if user.is_authenticated:
        if player := Player.objects.filter(user=user.pk).first():
            player.former_guest_id = session.get(FORMER_GUEST_SESSION_KEY)
        return player
    if GUEST_SESSION_KEY not in session:
        return None
    return Player.objects.filter(pk=session[GUEST_SESSION_KEY], user=None).first()


def player_of(request: HttpRequest) -> Player | None:
    """Read once a request, unless that signs in, signs out or makes a guest."""
    known: dict[object, Player | None] = vars(request).setdefault("_players", {})
    who = request.user.pk, request.session.get(GUEST_SESSION_KEY)
    known[who] = known.get(who) or player_find(request.session, request.user)
    return known[who]


def player_ensure(request: HttpRequest) -> Player:
    """The request's player, made now if need be. For POSTs only, so that crawlers make none."""
    if player := player_of(request):
        return player
    if request.user.is_authenticated:
        defaults = {"first_form": secrets.token_hex()}
        return Player.objects.get_or_create(user=request.user, defaults=defaults)[0]

    Allowance("new guests", address_of(request)).spend()
    first_form = _browser_digest(request) or secrets.token_hex()
    # Another of this browser's forms may have made it a moment ago.
    guest, _ = Player.objects.get_or_create(first_form=first_form, user=None)
    request.session[GUEST_SESSION_KEY] = guest.pk
    request.session.pop(_VISIT_SESSION_KEY, None)
    return guest


def guest_recover(request: HttpRequest) -> None:
    """Give a browser the guest that it made, if the answer with the session's cookie was lost."""
    digest = _browser_digest(request)
    if not digest or request.user.is_authenticated:
        return
    if guest := Player.objects.filter(first_form=digest, user=None).first():
        request.session[GUEST_SESSION_KEY] = guest.pk


def guest_note_visit(session: SessionBase) -> None:
    """Once a day. The session's cookie has come back, so from now on it is the only key."""
    if session_renew(session):
        guest = Player.objects.filter(pk=session[GUEST_SESSION_KEY])
        guest.update(last_visit_on=timezone.now().date(), first_form=secrets.token_hex())


def session_renew(session: SessionBase) -> bool:
    """On a day's first visit, which is often enough for a session that lasts a year."""
    today = timezone.now().date().isoformat()
    is_first_visit = session.get(_VISIT_SESSION_KEY) != today
    if is_first_visit:
        session[_VISIT_SESSION_KEY] = today
    return is_first_visit


def guests_unreachable() -> QuerySet[Player]:
    """Those whose sessions have all expired."""
    long_ago = timezone.now() - timedelta(seconds=settings.SESSION_COOKIE_AGE)
    stayed_away = Q(last_visit_on=None) | Q(last_visit_on__lt=long_ago.date())
    return Player.objects.filter(stayed_away, user=None, created_at__lt=long_ago)


def _browser_digest(request: HttpRequest) -> str | None:
    """The CSRF cookie is the one that a browser has before its first form."""
    secret = request.META.get("CSRF_COOKIE")
    return hashlib.sha256(secret.encode()).hexdigest() if secret else None
