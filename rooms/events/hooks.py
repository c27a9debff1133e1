"""Where events plug in to rooms."""

from rooms.events import snapshot
from rooms.events.rounds import event_advance, hall_changed
from rooms.hooks import AMEND_VIEWS, BEFORE_SAVE, ON_WAKE
from rooms.models import HALL_KINDS, RoomKind


def events_register() -> None:
    for kind in HALL_KINDS:
        ON_WAKE[kind] = event_advance
        BEFORE_SAVE[kind] = hall_changed
        AMEND_VIEWS[kind] = snapshot.hall_views
    AMEND_VIEWS[RoomKind.EVENT] = snapshot.table_views
    AMEND_VIEWS[RoomKind.PRIVATE] = snapshot.private_room_views
