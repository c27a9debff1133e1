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
from django.utils.crypto import salted_hmac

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
    return signing.Signer(salt=_SALT).sign_object([player.pk, _versions(player)[0], expires_at])


def key_use(request: HttpRequest, key: str) -> None:
    """Make this session the key's player, if the key still works."""
    try:
        player_id, version, expires_at = signing.Signer(salt=_SALT).unsign_object(key)
    except signing.BadSignature:
        return
    player = Player.objects.filter(pk=player_id).first()
    if player is None or expires_at < timezone.now().timestamp():
        return
    if not (version in _versions(player) and keys_spend(player)):
        return
    if player.user:
        login(request, player.user, settings.AUTHENTICATION_BACKENDS[0])
    else:
        request.session[GUEST_SESSION_KEY] = player.pk


def keys_spend(player: Player) -> bool:
    """Stop every key made so far. False if another request got there first."""
    unspent = Player.objects.filter(pk=player.pk, app_keys_spent=player.app_keys_spent)
    return bool(unspent.update(app_keys_spent=F("app_keys_spent") + 1))


def _versions(player: Player) -> list[str]:
    """One for each secret key, the current first. They change with a key's use, or a password."""
    secrets = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
    passwords = [""] * len(secrets)
    if user := player.user:
        passwords = [user.get_session_auth_hash(), *user.get_session_auth_fallback_hash()]
    return [
        salted_hmac(
            _SALT, f"{player.app_keys_spent} {password}", secret, algorithm="sha256"
        ).hexdigest()
        for secret, password in zip(secrets, passwords, strict=True)
    ]
