"""Talking to the browsers' push services."""

import hmac
import re
import time
from dataclasses import dataclass
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

import msgspec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.core.cache import cache
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid

from accounts.models import OutgoingMessage, PushKey, Subscription

TIMEOUT_SECONDS = 10
TOKEN_REUSE_SECONDS = 6 * 60 * 60
# Stricter than any parser of addresses, so that no two of them could disagree about the host.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::\d+)?)/[!-~]*")


@dataclass(frozen=True)
class Reply:
    status: int | None  # None if there was no answer.
    retry_after: int = 0


def is_known_service(endpoint: str) -> bool:
    """Or a visitor could have the server post to any address."""
    found = _ENDPOINT.fullmatch(endpoint)
    return found is not None and any(fnmatchcase(found[1], each) for each in settings.PUSH_SERVICES)


def site_key() -> Vapid:
    """Made when it is first needed."""
    stored, _ = PushKey.objects.get_or_create(pk=1, defaults={"pem": _new_pem})
    return Vapid.from_pem(stored.pem.encode())


def _new_pem() -> str:
    key = Vapid()
    key.generate_keys()
    return str(key.private_pem().decode())


def public_key() -> str:
    point = site_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def authorization(to: Subscription) -> str:
    """The site's token for a push service. Apple asks for a new one at most once an hour."""
    origin = "{0.scheme}://{0.netloc}".format(urlsplit(to.endpoint))

    def signed() -> str:
        claims = {
            "aud": origin,
            "sub": f"https://{urlsplit(settings.SITE_URL).hostname}",
            "exp": int(time.time()) + 2 * TOKEN_REUSE_SECONDS,
        }
        return str(site_key().sign(claims)["Authorization"])

    return str(cache.get_or_set(f"vapid:{public_key()}:{origin}", signed, TOKEN_REUSE_SECONDS))


def post(message: OutgoingMessage, to: Subscription, token: str) -> Reply:
    """It makes no query, so any thread may call it."""
    # Slow to import, and most processes never do.
    import requests
    from pywebpush import WebPushException, webpush

    with requests.Session() as session:
        session.max_redirects = 0
        try:
            response = webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                msgspec.json.encode(message.payload).decode(),
                ttl=max(0, int((message.expires_at - timezone.now()).total_seconds())),
                headers={"Authorization": token, "Topic": _topic(message, to), "Urgency": "high"},
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
        except WebPushException as error:
            response = error.response
        except requests.RequestException:
            return Reply(None)
    wait = response.headers.get("Retry-After", "")
    return Reply(response.status_code, int(wait) if wait.isdecimal() else 0)


def _topic(message: OutgoingMessage, to: Subscription) -> str:
    """With it, a service replaces older news that the phone has not fetched (RFC 8030, 5.4).

    The service can read it, so it is a digest under the browser's own secret.
    """
    digest = hmac.digest(to.auth.encode(), message.topic.encode(), "sha256")
    return urlsafe_base64_encode(digest)[:32]
