"""Alerting those who can answer that someone waits to join, or to claim a name."""

from collections.abc import Iterable
from datetime import datetime

from accounts.push.alerts import Alert, alert_enqueue
from games.phrases import phrase
from games.wording import worded
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.selectors.quiet_hours import subscriptions_of

# It holds no name, since anyone with the code could write one.
SOMEONE_WAITS = phrase("Someone is waiting to be let in.")


def request_tell(locked: LockedRoom, deciders: Iterable[Member], expires_at: datetime) -> None:
    room = locked.room
    for member in (each for each in deciders if not each.is_looking):
        alert = Alert(
            topic=f"requests {room.pk}",
            path=room.get_absolute_url(),
            words=lambda: (str(room), worded(SOMEONE_WAITS)),
            expires_at=expires_at,
            about={"member": member.pk, "seat": ""},
        )
        for subscription in subscriptions_of(member).filter(is_expired=False):
            alert_enqueue(subscription, alert)
