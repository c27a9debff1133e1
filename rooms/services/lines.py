"""Deleting what was typed in a match, such as Insider's questions, from its state and its moves."""

from collections.abc import Collection
from datetime import UTC, datetime

from django.db.models import QuerySet

from games.rules.engine import Engine
from rooms.locked_room import LockedRoom, Part
from rooms.models import Match, Move
from rooms.services.locking import room_locked
from rooms.services.play import game_store


def lines_erase(locked: LockedRoom, numbers: Collection[int], at: float | None = None) -> None:
    """These members' line of that moment, or else all of theirs.

    In every match, since anyone may open a recap, and from a hall at each of its tables too.
    """
    typed = Move.objects.filter(member_number__in=numbers, action__has_key="text")
    if at is not None:
        typed = typed.filter(made_at=datetime.fromtimestamp(at, UTC))
    room, now = locked.room, locked.now.timestamp()
    typed_in = _moves_erase(typed.filter(match__room=room))
    if room.match and locked.game and room.match.pk in typed_in:
        _store(locked, room.match, locked.game.erase(numbers, now, at))
    for match in room.matches.filter(pk__in=typed_in - {room.match_id}):
        match.state = match.engine.load(match.state).erase(numbers, now, at).dump()
        match.save(update_fields=["state"])
    tables = typed.filter(match__room__hall=room).values_list("match__room", flat=True)
    for room_id in sorted(set(tables)):
        with room_locked(room_id) as table:
            lines_erase(table, numbers, at)


def _moves_erase(typed: QuerySet[Move]) -> set[int]:
    """Returns the keys of their matches."""
    moves = list(typed)
    for move in moves:
        move.action["text"] = ""
    Move.objects.bulk_update(moves, ["action"])
    return {move.match_id for move in moves}


def _store(locked: LockedRoom, match: Match, game: Engine) -> None:
    if locked.is_playing:
        game_store(locked, game)
    else:
        locked.game, match.state = game, game.dump()
        locked.writes.update(match, "state")
        locked.changed |= Part.MATCH
