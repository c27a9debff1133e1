"""The session engine."""

from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import CreateError, UpdateError
from django.contrib.sessions.models import Session
from django.utils import timezone

from accounts.lookups import TEXT, Lookup
from accounts.players import GUEST_SESSION_KEY
from accounts.writes import row_insert, row_update

_STORED = Lookup(Session.objects.filter(pk=TEXT).values_list("session_data", "expire_date"))


class SessionStore(db.SessionStore):
    def load(self) -> dict[str, Any]:
        key = self.session_key or ""
        # PostgreSQL takes no NUL, which a cookie may hold.
        stored = _STORED.first(text=key) if key.isalnum() else None
        if stored is None or stored[1] <= timezone.now():
            self._session_key = None
            return {}
        return self.decode(stored[0])

    def exists(self, session_key: str) -> bool:
        return _STORED.first(text=session_key) is not None

    def save(self, must_create: bool = False) -> None:
        if self.session_key is None:
            self.create()
            return
        row = self.create_model_instance(self._get_session(no_load=must_create))  # type: ignore[attr-defined]
        if must_create:
            if not row_insert(row, unless_taken=True):
                raise CreateError
        elif not row_update(row, "session_data", "expire_date"):
            raise UpdateError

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
