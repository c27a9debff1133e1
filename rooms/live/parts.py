"""A released import path. The code is in `rooms.snapshot.parts`."""

from rooms.snapshot.parts import (
    MESSAGES_SHOWN,
    chat_parts,
    match_parts,
    member_entry,
    outcome_entry,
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
