"""Deleting what was typed in a match, such as Insider's questions, from its state and its moves."""

from collections.abc import Collection

from games.rules.engine import Engine
from rooms.locked_room import LockedRoom, Part
from rooms.models import Match, Message, Move
from rooms.services.play import game_store


def line_erase(locked: LockedRoom, line: Message) -> None:
    """One of the current match, as `message_named` gives it."""
    numbers, now = [line.member.number], locked.now.timestamp()
    if (match := locked.room.match) and locked.game:
        _store(locked, match, locked.game.erase(numbers, now, line.sent_at.timestamp()))
        _moves_erase(numbers, match=match, made_at=line.sent_at)


def lines_erase(locked: LockedRoom, numbers: Collection[int]) -> None:
    """All of these members', in every match, since anyone may open a recap."""
    room, now = locked.room, locked.now.timestamp()
    typed_in = {move.match_id for move in _moves_erase(numbers, match__room=room)}
    if room.match and locked.game and room.match.pk in typed_in:
        _store(locked, room.match, locked.game.erase(numbers, now))
    for match in room.matches.filter(pk__in=typed_in - {room.match_id}):
        match.state = match.engine.load(match.state).erase(numbers, now).dump()
        match.save(update_fields=["state"])


def _moves_erase(numbers: Collection[int], **where: object) -> list[Move]:
    moves = list(Move.objects.filter(member_number__in=numbers, action__has_key="text", **where))
    for move in moves:
        move.action["text"] = ""
    Move.objects.bulk_update(moves, ["action"])
    return moves


def _store(locked: LockedRoom, match: Match, game: Engine) -> None:
    if locked.is_playing:
        game_store(locked, game)
    else:
        locked.game, match.state = game, game.dump()
        locked.writes.update(match, "state")
        locked.changed |= Part.MATCH
