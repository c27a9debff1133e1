"""The site's response to a form, kept so that a copy of the form gets the same one.

A copy has the same address, origin, CSRF token and fields. The token differs in each rendering of
a page, but a program may use one token again on purpose. So there is also a nonce: a field in a
page's form, and for a program, a cookie that each response renews.
"""

import base64
import hashlib
from datetime import timedelta
from http import HTTPStatus
from http.cookies import SimpleCookie

import msgspec
from cryptography.fernet import Fernet
from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import IdempotencyRecord

NONCE = "showing"  # The name of the field, and of the cookie.
KEPT_FOR = timedelta(minutes=10)
# A form that has no response by then was in a process that has died.
ABANDONED_AFTER = timedelta(seconds=30)
# Stored records depend on these, so they stay as they are.
_KEY_SALT, _CIPHER_SALT = "accounts.receipts.key", "accounts.receipts.cipher"


class StoredResponse(msgspec.Struct):
    status: int
    headers: dict[str, str]
    body: bytes
    cookies_set: list[str]
    session_before: str
    csrf_before: str


class Submission:
    """One filling-in of one form, however many times it is sent."""

    def __init__(self, request: HttpRequest) -> None:
        self._session = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
        self._csrf = request.COOKIES.get(settings.CSRF_COOKIE_NAME, "")
        self._is_from_page = NONCE in request.POST
        content = _digest_of(request)
        secret = _secret_for(content)
        self._key = _key_for(content, secret)
        # A response may hold a device link, so only a copy of the form can read it.
        cipher_key = salted_hmac(_CIPHER_SALT, content, secret, algorithm="sha256")
        self._cipher = Fernet(base64.urlsafe_b64encode(cipher_key.digest()))

    @classmethod
    def of(cls, request: HttpRequest) -> "Submission | None":
        """None unless its token came from a page, whose tokens are never the bare cookie."""
        token = request.POST.get("csrfmiddlewaretoken")
        cookie = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
        return cls(request) if token and cookie and token != cookie else None

    def claim(self) -> IdempotencyRecord | None:
        """None if this copy is the one to carry out. Otherwise the record of the one that was."""
        now = timezone.now()
        fresh = {"response": b"", "expires_at": now + ABANDONED_AFTER}
        record, is_first = IdempotencyRecord.objects.get_or_create(key=self._key, defaults=fresh)
        if is_first:
            return None
        if record.expires_at > now:
            return record
        self._record().filter(expires_at__lte=now).delete()
        return self.claim()

    def settle(self, response: HttpResponseBase) -> None:
        """Keep the response if the form did something. A refused form is judged anew each time."""
        if not isinstance(response, HttpResponse) or not _is_kept(response):
            self._record().delete()
            return
        csrf = response.cookies.get(settings.CSRF_COOKIE_NAME)
        if not self._is_from_page and (csrf is None or csrf.value == self._csrf):
            response.set_cookie(NONCE, self._key[:16], httponly=True, samesite="Lax")
        stored = StoredResponse(
            response.status_code,
            dict(response.headers),
            response.content,
            [cookie.OutputString() for cookie in response.cookies.values()],
            self._session,
            self._csrf,
        )
        sealed = self._cipher.encrypt(msgspec.msgpack.encode(stored))
        self._record().update(response=sealed, expires_at=timezone.now() + KEPT_FOR)

    def replay(self, record: IdempotencyRecord) -> HttpResponse | None:
        """None unless the copy comes from the browser that sent the form.

        That one holds the CSRF cookie which Django accepted, or the one which the response gave it.
        """
        opened = self._cipher.decrypt(bytes(record.response))
        stored = msgspec.msgpack.decode(opened, type=StoredResponse)
        cookies = SimpleCookie("\n".join(stored.cookies_set))
        csrf_after = cookies.get(settings.CSRF_COOKIE_NAME)
        if self._csrf not in (stored.csrf_before, csrf_after and csrf_after.value):
            return None
        response = HttpResponse(stored.body, status=stored.status, headers=stored.headers)
        # With any other cookies it has had the response already, and may have moved on since.
        if (self._session, self._csrf) == (stored.session_before, stored.csrf_before):
            response.cookies = cookies
        return response

    def _record(self) -> QuerySet[IdempotencyRecord]:
        return IdempotencyRecord.objects.filter(key=self._key)


def replayable(response: HttpResponse) -> HttpResponse:
    """For a view that changes something and then answers with a page, not with a redirect."""
    response.is_replayable = True  # type: ignore[attr-defined]
    return response


def not_replayed(response: HttpResponse) -> HttpResponse:
    """For a view that does the same however often it runs, so that nothing need be kept."""
    response.is_replayable = False  # type: ignore[attr-defined]
    return response


def records_prune() -> None:
    IdempotencyRecord.objects.filter(expires_at__lte=timezone.now()).delete()


def _secret_for(content: bytes) -> str:
    """The first copy may have come just before the secret key was changed."""
    for secret in settings.SECRET_KEY_FALLBACKS:
        if IdempotencyRecord.objects.filter(key=_key_for(content, secret)).exists():
            return secret
    return settings.SECRET_KEY


def _key_for(content: bytes, secret: str) -> str:
    return salted_hmac(_KEY_SALT, content, secret, algorithm="sha256").hexdigest()


def _is_kept(response: HttpResponse) -> bool:
    is_redirect = response.status_code in (HTTPStatus.FOUND, HTTPStatus.SEE_OTHER)
    return getattr(response, "is_replayable", is_redirect)


def _digest_of(request: HttpRequest) -> bytes:
    """Of the parsed form, because a browser picks a new multipart boundary each time."""
    nonce = request.POST.get(NONCE, request.COOKIES.get(NONCE))
    parts = [request.get_full_path(), request.headers.get("Origin"), nonce, *request.POST.lists()]
    digest = hashlib.sha256(msgspec.msgpack.encode(parts))
    for name in request.FILES:
        for file in request.FILES.getlist(name):
            digest.update(file.read())
            file.seek(0)
    return digest.digest()
