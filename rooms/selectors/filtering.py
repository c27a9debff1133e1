"""M2: the one check that all text typed in a room goes through."""

from games.rules.typed import check_inoffensive, typed_text
from rooms.models import Room
from rooms.packs import room_pack


def check_clean(room: Room, text: str) -> None:
    """It reads the whole pack and never the deal, so a refusal gives no secret away."""
    if room.has_filter:
        pack = room_pack(room)
        check_inoffensive(text, pack.by_word, pack.language)


def clean_text(room: Room, text: str, what: str, limit: int, *, required: bool = True) -> str:
    """`typed_text`, for what others in the room will read."""
    text = typed_text(text, what, limit, required=required)
    check_clean(room, text)
    return text
