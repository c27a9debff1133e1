"""Deleting what was typed in a match, such as Insider's questions. Its state holds that."""

from collections.abc import Collection

from django.db.models import Exists, OuterRef

from games.rules.engine import Engine
from rooms.locked_room import LockedRoom, Part
from rooms.models import Match, Message, Move
from rooms.services.play import game_store


def line_erase(locked: LockedRoom, line: Message) -> None:
    """One of the current match, as `message_named` gives it."""
    if (match := locked.room.match) and locked.game:
        at, now = line.sent_at.timestamp(), locked.now.timestamp()
        _store(locked, match, locked.game.erase([line.member.number], now, at))


def lines_erase(locked: LockedRoom, numbers: Collection[int]) -> None:
    """All of these members', in every match, since anyone may open a recap."""
    now, current = locked.now.timestamp(), locked.room.match
    if current and locked.game and (game := locked.game.erase(numbers, now)) != locked.game:
        _store(locked, current, game)
    typed_in = Move.objects.filter(member_number__in=numbers, action__has_key="text")
    earlier = locked.room.matches.exclude(pk=locked.room.match_id)
    for match in earlier.filter(Exists(typed_in.filter(match=OuterRef("pk")))):
        match.state = match.engine.load(match.state).erase(numbers, now).dump()
        match.save(update_fields=["state"])


def _store(locked: LockedRoom, match: Match, game: Engine) -> None:
    if locked.is_playing:
        game_store(locked, game)
    else:
        locked.game, match.state = game, game.dump()
        locked.writes.update(match, "state")
        locked.changed |= Part.MATCH
