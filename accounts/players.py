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
from django.utils.crypto import salted_hmac

from accounts.limits import Allowance, address_of
from accounts.models import Player, User

GUEST_SESSION_KEY = "guest"
FORMER_GUEST_SESSION_KEY = "former_guest"
_VISIT_SESSION_KEY = "last_visit_on"
NETWORK_KEPT_FOR = timedelta(days=7)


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
        defaults = {"first_form": secrets.token_hex(), "network": network_digest(request)}
        return Player.objects.get_or_create(user=request.user, defaults=defaults)[0]

    Allowance("new guests", address_of(request)).spend()
    first_form = _browser_digest(request) or secrets.token_hex()
    # Another of this browser's forms may have made it a moment ago.
    guest, _ = Player.objects.get_or_create(
        first_form=first_form, user=None, defaults={"network": network_digest(request)}
    )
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


def visit_note(request: HttpRequest) -> None:
    """Once a day. A guest's cookie has come back, so from now on it is their only key."""
    if not session_renew(request.session):
        return
    if request.user.is_authenticated:
        player = Player.objects.filter(user=request.user.pk)
    else:
        player = Player.objects.filter(pk=request.session[GUEST_SESSION_KEY])
    player.update(
        last_visit_on=timezone.now().date(),
        network=network_digest(request),
        first_form=secrets.token_hex(),
    )


def networks_forget() -> None:
    long_ago = timezone.now() - NETWORK_KEPT_FOR
    never_back = Q(last_visit_on=None, created_at__lte=long_ago)
    stayed_away = Player.objects.filter(never_back | Q(last_visit_on__lte=long_ago.date()))
    stayed_away.exclude(network="").update(network="")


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


def network_digest(request: HttpRequest) -> str:
    return salted_hmac("network", address_of(request), algorithm="sha256").hexdigest()[:32]
