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
from accounts.lookups import KEY, TEXT, Lookup
from accounts.models import Player, User
from accounts.writes import row_insert, row_update

GUEST_SESSION_KEY = "guest"
FORMER_GUEST_SESSION_KEY = "former_guest"
_VISIT_SESSION_KEY = "last_visit_on"

_OF_USER = Lookup(Player.objects.filter(user=KEY))
_GUEST_WHO_SENT = Lookup(Player.objects.filter(first_form=TEXT, user=None))
_GUEST = Lookup(Player.objects.filter(pk=KEY, user=None))


def player_find(session: SessionBase, user: User | AnonymousUser) -> Player | None:
    if user.is_authenticated:
        if player := _OF_USER.first(user.pk):
            player.former_guest_id = session.get(FORMER_GUEST_SESSION_KEY)
        return player
    if GUEST_SESSION_KEY not in session:
        return None
    return _GUEST.first(session[GUEST_SESSION_KEY])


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
    guest = Player(first_form=first_form)
    if not row_insert(guest, unless_taken=True):  # Another of this browser's forms made it.
        guest, _ = Player.objects.get_or_create(first_form=first_form, user=None)
    request.session[GUEST_SESSION_KEY] = guest.pk
    request.session.pop(_VISIT_SESSION_KEY, None)
    return guest


def guest_recover(request: HttpRequest) -> None:
    """Give a browser the guest that it made, if the answer with the session's cookie was lost."""
    digest = _browser_digest(request)
    if not digest or request.user.is_authenticated:
        return
    if guest := _GUEST_WHO_SENT.first(text=digest):
        request.session[GUEST_SESSION_KEY] = guest.pk


def guest_note_visit(session: SessionBase) -> None:
    """Once a day. The session's cookie has come back, so from now on it is the only key."""
    if session_renew(session):
        guest = Player(pk=session[GUEST_SESSION_KEY])
        guest.last_visit_on, guest.first_form = timezone.now().date(), secrets.token_hex()
        row_update(guest, "last_visit_on", "first_form")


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
