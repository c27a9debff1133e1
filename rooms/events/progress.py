"""How a table stands, for the hall. It holds only what a watcher at that table would see."""

from datetime import datetime, timedelta

from games.phrases import phrase
from games.rules.engine import Json
from rooms.events.mending import seats_abandoned
from rooms.events.selectors import TableNow
from rooms.models import Table
from rooms.snapshot.wire import for_people

BRIEFLY = timedelta(seconds=10)
TOO_LONG_FOR_A_TURN = timedelta(minutes=2)


def table_entry(table: Table) -> Json:
    return {"key": str(table.pk), **for_people("name", table.name), "picture": table.picture}


def progress_of(each: TableNow, now: datetime) -> Json:
    match, people = each.table.match, [one for one in each.members if one.is_person]
    return {
        **table_entry(each.table),
        "members": [one.number for one in people],
        "online": [one.number for one in people if one.is_online],
        "finished": each.is_finished,
        "sides": [
            {"kind": side.kind, "done": side.done, "total": side.total}
            | for_people("label", side.label)
            for side in (each.game.progress() if each.game else ())
        ],
        **for_people("summary", match.ending if match else ""),
        **for_people("stuck", _why_stuck(each, now)),
    }


def _why_stuck(each: TableNow, now: datetime) -> str:
    match, game = each.table.match, each.game
    if not (match and game and each.is_playing) or match.is_paused:
        return ""
    if seats_abandoned(match, game, each.members, now - BRIEFLY):
        return phrase("Waiting for someone who is away.")
    is_idle = game.deadline is None and match.waiting_since < now - TOO_LONG_FOR_A_TURN
    return phrase("This turn has taken over two minutes.") if is_idle else ""
