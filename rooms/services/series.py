"""A room's series. Its score is counted from its matches, never kept."""

from datetime import datetime

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom, Part
from rooms.models import Room, Series


def series_for_next_match(room: Room) -> Series | None:
    if room.series_target is None or not room.spec.counts_for_series:
        return None
    latest = room.series.order_by("number").last()
    if latest and latest.ended_at is None:
        return latest
    return room.series.create(number=latest.number + 1 if latest else 1, target=room.series_target)


def series_settle(series: Series, now: datetime) -> None:
    for team, wins in series.wins().items():
        if wins >= series.target:
            series.winner, series.ended_at = team, now
            series.save()


def series_retarget(room: Room, target: int) -> None:
    series = room.series.filter(ended_at=None).first()
    if series is None:
        return
    lead = max(series.wins().values())
    if target <= lead:
        reason = phrase(
            "A team already has %(wins)s. Aim higher, or start the series again.", wins=lead
        )
        raise Refusal("bad_setting", reason)
    series.target = target
    series.save()


def series_restart(locked: LockedRoom) -> None:
    if locked.is_playing:
        raise Refusal("in_play", phrase("Finish this match first."))
    locked.room.series.filter(ended_at=None).update(ended_at=locked.now)
    locked.changed |= Part.ROOM
