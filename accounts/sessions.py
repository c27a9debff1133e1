"""The session engine."""

from typing import Any

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends import db
from django.core.signing import BadSignature, Signer
from django.utils.encoding import force_str

from accounts.models import User
from accounts.players import GUEST_SESSION_KEY


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # PostgreSQL takes no NUL, which a cookie may hold.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

    def decode(self, session_data: str | bytes) -> dict[str, Any]:
        """A session that a fallback key signed is brought up to date, under the same cookie.

        Django would give a signed-in one a new cookie. That signs its browser out if the first to
        arrive is a socket, which can't set cookies, or is one of two requests at once.
        """
        session = super().decode(session_data)
        if session and settings.SECRET_KEY_FALLBACKS and not self._has_current_key(session_data):
            self.modified = True
            user = User.objects.filter(pk=session.get(SESSION_KEY, 0)).first()
            if user and session.get(HASH_SESSION_KEY, "") in user.get_session_auth_fallback_hash():
                session[HASH_SESSION_KEY] = user.get_session_auth_hash()
        return session

    def _has_current_key(self, session_data: str | bytes) -> bool:
        try:
            Signer(salt=self.key_salt, fallback_keys=[]).unsign(force_str(session_data))
        except BadSignature:
            return False
        return True

    def cycle_key(self) -> None:
        """Signing in takes a new key, as in Django, but the old one still leads to the guest.

        The answer with the new key may never arrive. The old one is not signed in, and is worth
        nothing once the guest has been merged.
        """
        guest_id, old_key = self.get(GUEST_SESSION_KEY), self.session_key
        if guest_id is None or old_key is None:
            super().cycle_key()
            return
        self.create()
        only_the_guest = self.encode({GUEST_SESSION_KEY: guest_id})
        self.model.objects.filter(session_key=old_key).update(session_data=only_the_guest)
