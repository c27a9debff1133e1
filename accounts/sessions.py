"""The session engine."""

from django.contrib.sessions.backends import db

from accounts.players import GUEST_SESSION_KEY


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # PostgreSQL takes no NUL, which a cookie may hold.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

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
