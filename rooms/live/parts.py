"""A released import path. The code is in `rooms.snapshot.parts`."""

from games.rules.engine import Engine, Json
from rooms.models import Match
from rooms.snapshot import parts
from rooms.snapshot.parts import (
    MESSAGES_SHOWN,
    chat_parts,
    match_parts,
    member_entry,
    room_part,
    roster,
    you_parts,
)

__all__ = [
    "MESSAGES_SHOWN",
    "chat_parts",
    "match_parts",
    "member_entry",
    "outcome_entry",
    "room_part",
    "roster",
    "you_parts",
]


def outcome_entry(match: Match, game: Engine) -> Json | None:
    """The outcome is stored with the match, so the game is not consulted."""
    return parts.outcome_entry(match)
