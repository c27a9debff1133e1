"""Keeping each season's tally, so that no page has to read every match, and closing a season."""

from datetime import timedelta

import msgspec
from django.utils import timezone

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.league.counting import tally_of
from rooms.league.reading import League, seasons_of
from rooms.models import Member, RoomKind, Season
from rooms.selectors.rooms import public_rooms
from rooms.services.locking import room_locked

# Longer than the wait between two runs of the task.
LATELY = timedelta(hours=2)


def league_catch_up(season: Season) -> League:
    """It counts outside any lock. Of two that count at once, the first is kept."""
    if season.pk is None:
        season, _ = season.room.seasons.get_or_create(number=season.number)
    season.refresh_from_db(fields=["tally", "version", "through"])
    tally = tally_of(season)
    dumped = msgspec.to_builtins(tally, str_keys=True)
    if any(dumped[name] != season.tally.get(name) for name in ("through", "same_as", "merged")):
        unchanged = Season.objects.filter(pk=season.pk, version=season.version)
        unchanged.update(tally=dumped, version=season.version + 1)
    return League(season, tally)


def leagues_catch_up() -> None:
    played = public_rooms().filter(used_at__gt=timezone.now() - LATELY, match__isnull=False)
    for room in list(played.exclude(kind=RoomKind.OPEN)):
        league_catch_up(seasons_of(room)[-1])


def season_close(member: Member, number: int) -> None:
    """A match that is still running counts for the next."""
    with room_locked(member.room_id) as locked:
        room, season = locked.room, seasons_of(locked.room)[-1]
        if room.host_id != member.pk:
            raise Refusal("host_only", phrase("Only the host can do that."))
        if season.number != number:
            raise Refusal("stale", phrase("That season has already been closed."))
        last = room.matches.exclude(ended_at=None).order_by("number").defer("state").last()
        if last is None or last.number <= season.after:
            raise Refusal("not_allowed", phrase("No match has ended in this season yet."))
        season.through, season.closed_at = last.number, locked.now
        season.version += 1
        season.save()
        room.seasons.create(number=number + 1, after=last.number, opened_at=locked.now)
