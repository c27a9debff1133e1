"""Sending a socket only what is new in its chat, if it asked for that."""

from collections.abc import Mapping
from functools import lru_cache

import msgspec

from rooms.encoding import encoded

_lines = msgspec.json.Decoder(list[msgspec.Raw])


def with_new_lines(parts: Mapping[str, str], chat_sent: str) -> dict[str, str]:
    others = {name: part for name, part in parts.items() if name != "chat"}
    return others | {"new_chat": _difference(chat_sent, parts["chat"])}


@lru_cache(maxsize=8)  # A room's sockets are told one after another, and most need the same.
def _difference(before: str, after: str) -> str:
    """The places of the lines to drop, and the lines to add at the end."""
    lines, kept, drop = _lines.decode(after), 0, []
    for place, line in enumerate(_lines.decode(before)):
        if kept < len(lines) and line == lines[kept]:
            kept += 1
        else:
            drop.append(place)
    return encoded({"drop": drop, "add": lines[kept:]})
