"""How rooms and accounts reach open tables."""

from accounts.hooks import ON_MERGE
from rooms import hooks
from rooms.models import RoomKind
from rooms.open_tables.hosting import table_settle, table_wake
from rooms.open_tables.leaving import timeout_note
from rooms.open_tables.records import strangers_merge
from rooms.open_tables.snapshot import views_amend


def open_tables_register() -> None:
    hooks.AFTER_PLAY[RoomKind.OPEN] = hooks.BEFORE_SAVE[RoomKind.OPEN] = table_settle
    hooks.AMEND_VIEWS[RoomKind.OPEN] = views_amend
    hooks.BEFORE_TIMEOUT[RoomKind.OPEN] = timeout_note
    hooks.ON_WAKE[RoomKind.OPEN] = table_wake
    ON_MERGE.append(strangers_merge)
