"""Talking to the browsers' push services."""

import re
from dataclasses import dataclass
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

import msgspec
import requests
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.http import urlsafe_base64_encode
from py_vapid import Vapid

from accounts.models import Alert, PushKey

TIMEOUT_SECONDS = 10
# Stricter than any parser of addresses, so that no two of them could disagree about the host.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.-]+(?::\d+)?)/[!-~]*")


@dataclass(frozen=True)
class Answer:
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


def post(alert: Alert, key: Vapid, seconds_to_live: int) -> Answer:
    """It makes no query, so any thread may call it."""
    from pywebpush import WebPushException, webpush  # Slow to import, and most processes never do.

    to = alert.subscription
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            response = webpush(
                {"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}},
                msgspec.json.encode(alert.message).decode(),
                vapid_private_key=key,
                vapid_claims={"sub": f"https://{urlsplit(settings.SITE_URL).hostname}"},
                ttl=seconds_to_live,
                headers={"Urgency": "high"},
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
        except WebPushException as error:
            response = error.response
        except requests.RequestException:
            return Answer(None)
    wait = response.headers.get("Retry-After", "")
    return Answer(response.status_code, int(wait) if wait.isdecimal() else 0)
