"""A room at one revision, as each audience may see it, encoded and ready to send."""

from typing import Self

import msgspec

from accounts.encoding import encoded
from games.rules.engine import SPECTATOR
from rooms.packs import room_pack
from rooms.snapshot import parts
from rooms.table import Part, Table


class Viewer(msgspec.Struct, frozen=True, array_like=True):
    seat: str
    private_chat: str
    is_online: bool
    access_version: int
    you: str


class Snapshot(msgspec.Struct, frozen=True):
    """A part that is None has not changed since the revision before."""

    room_id: int
    revision: int
    deadline: float | None
    room: str | None = None
    viewers: dict[int, Viewer] | None = None  # By member id.
    matches: dict[str, str] | None = None  # By seat.
    chats: dict[str, str] | None = None  # By private channel; "" for those who have none.
    language: str | None = None  # Of the room's words.

    def on_top_of(self, earlier: Self) -> Self:
        return msgspec.structs.replace(
            self,
            room=earlier.room if self.room is None else self.room,
            viewers=earlier.viewers if self.viewers is None else self.viewers,
            matches=earlier.matches if self.matches is None else self.matches,
            language=earlier.language if self.language is None else self.language,
            chats=earlier.chats if self.chats is None else self.chats,
        )

    def viewer(self, member_id: int) -> Viewer | None:
        return (self.viewers or {}).get(member_id)

    def parts_for(self, viewer: Viewer, *, is_screen: bool) -> dict[str, str]:
        """A big screen is for all to see, whoever's device it is."""
        matches, chats = self.matches or {}, self.chats or {}
        if is_screen:
            return {"room": self.room or "null", "match": matches[SPECTATOR]}
        return {
            "room": self.room or "null",
            "you": viewer.you,
            "match": matches[viewer.seat],
            "chat": chats[viewer.private_chat],
        }


def snapshot_of(table: Table, wanted: Part) -> Snapshot:
    deadline = table.deadline
    return Snapshot(
        room_id=table.room.pk,
        revision=table.room.revision,
        deadline=deadline.timestamp() if deadline else None,
        room=encoded(parts.room_part(table)) if Part.ROOM in wanted else None,
        viewers=_viewers(table) if Part.ROOM in wanted else None,
        matches=_matches(table) if Part.MATCH in wanted else None,
        chats=_chats(table) if Part.CHAT in wanted else None,
        language=room_pack(table.room).language if Part.ROOM in wanted else None,
    )


def _viewers(table: Table) -> dict[int, Viewer]:
    if table.room.is_closed:
        return {}
    return {
        member.pk: Viewer(
            seat=you["seat"],
            private_chat=table.private_chat(you["seat"]),
            is_online=member.is_online,
            access_version=member.access_version,
            you=encoded(you),
        )
        for member, you in parts.you_parts(table)
    }


def _matches(table: Table) -> dict[str, str]:
    return {seat: encoded(part) for seat, part in parts.match_parts(table).items()}


def _chats(table: Table) -> dict[str, str]:
    return {channel: encoded(messages) for channel, messages in parts.chat_parts(table).items()}
