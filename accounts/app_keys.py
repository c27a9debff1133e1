"""Keeping a player the same person in an app that they add to an iPhone's Home Screen.

Such an app has cookies of its own, so its start address carries a key that works once.
"""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth import login
from django.core import signing
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import Player
from accounts.players import GUEST_SESSION_KEY

KEY_LIFETIME = timedelta(days=1)
_SALT = "accounts.app_keys"


def needs_key(request: HttpRequest) -> bool:
    """Chrome shares its cookies with the app, and sends the start address to Google to build it."""
    browser = request.headers.get("User-Agent", "")
    return "AppleWebKit" in browser and "Chrome/" not in browser


def key_make(player: Player) -> str:
    expires_at = int((timezone.now() + KEY_LIFETIME).timestamp())
    return signing.Signer(salt=_SALT).sign_object([player.pk, _standing(player), expires_at])


def key_use(request: HttpRequest, key: str) -> None:
    """Make this session the key's player, if the key still works."""
    try:
        player_id, standing, expires_at = signing.Signer(salt=_SALT).unsign_object(key)
    except signing.BadSignature:
        return
    player = Player.objects.filter(pk=player_id).first()
    if player is None or expires_at < timezone.now().timestamp():
        return
    if not (constant_time_compare(standing, _standing(player)) and keys_spend(player)):
        return
    if player.user:
        login(request, player.user, settings.AUTHENTICATION_BACKENDS[0])
    else:
        request.session[GUEST_SESSION_KEY] = player.pk


def keys_spend(player: Player) -> bool:
    """Stop every key made so far. False if another request got there first."""
    unspent = Player.objects.filter(pk=player.pk, app_keys_spent=player.app_keys_spent)
    return bool(unspent.update(app_keys_spent=F("app_keys_spent") + 1))


def _standing(player: Player) -> str:
    """It changes when a key is used, and with an account's password."""
    password = player.user.get_session_auth_hash() if player.user else ""
    return salted_hmac(_SALT, f"{player.app_keys_spent} {password}", algorithm="sha256").hexdigest()
