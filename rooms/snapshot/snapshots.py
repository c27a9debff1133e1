"""A room at one revision, as each audience may see it, encoded and ready to send."""

from typing import Self

import msgspec

from games.rules.engine import SPECTATOR
from rooms.encoding import encoded
from rooms.hooks import AMEND_VIEWS, Views
from rooms.locked_room import LockedRoom, Part
from rooms.packs import room_pack
from rooms.snapshot.parts.chat import chat_parts
from rooms.snapshot.parts.match import match_parts
from rooms.snapshot.parts.room import room_part
from rooms.snapshot.parts.you import news_by_browser, you_parts


class Viewer(msgspec.Struct, frozen=True, array_like=True):
    seat: str
    private_chat: str
    is_online: bool
    access_version: int
    you: str
    you_by_browser: dict[int, str] = {}  # For those of its browsers that are told more.
    own_room: str = ""  # If they get the brief room, their own fields of it.


class Snapshot(msgspec.Struct, frozen=True):
    """A part that is None has not changed since the revision that it follows."""

    room_id: int
    revision: int
    deadline: float | None
    room: str | None = None
    viewers: dict[int, Viewer] | None = None  # By member id.
    matches: dict[str, str] | None = None  # By seat.
    chats: dict[str, str] | None = None  # By private channel; "" for those who have none.
    language: str | None = None  # Of the room's words.
    follows: int | None = None
    brief_room: str | None = None  # It comes and goes with `room`.
    watch_key: str | None = None  # So does this, which no frame holds.

    def on_top_of(self, earlier: Self) -> Self:
        return msgspec.structs.replace(
            self,
            room=earlier.room if self.room is None else self.room,
            brief_room=earlier.brief_room if self.room is None else self.brief_room,
            watch_key=earlier.watch_key if self.room is None else self.watch_key,
            viewers=earlier.viewers if self.viewers is None else self.viewers,
            matches=earlier.matches if self.matches is None else self.matches,
            language=earlier.language if self.language is None else self.language,
            chats=earlier.chats if self.chats is None else self.chats,
        )

    def viewer(self, member_id: int) -> Viewer | None:
        return (self.viewers or {}).get(member_id)

    def public_parts(self) -> dict[str, str]:
        return {"room": self.room or "null", "match": (self.matches or {})[SPECTATOR]}

    def parts_for(self, viewer: Viewer, *, is_screen: bool, browser: int = 0) -> dict[str, str]:
        """A big screen is for all to see, whoever's device it is."""
        matches, chats = self.matches or {}, self.chats or {}
        if is_screen:
            return self.public_parts()
        return {
            "room": self._room_for(viewer),
            "you": viewer.you_by_browser.get(browser, viewer.you),
            "match": matches[viewer.seat],
            "chat": chats[viewer.private_chat],
        }

    def _room_for(self, viewer: Viewer) -> str:
        if self.brief_room and viewer.own_room:  # Two JSON objects, made into one.
            return f"{self.brief_room[:-1]},{viewer.own_room[1:]}"
        return self.room or "null"


def snapshot_of_deleted(room_id: int) -> Snapshot:
    """It shuts everyone out."""
    return Snapshot(room_id, revision=2**62, deadline=None, viewers={})


def snapshot_of(locked: LockedRoom, wanted: Part, *, follows: int | None = None) -> Snapshot:
    deadline = locked.deadline
    views = _views(locked) if Part.ROOM in wanted else None
    return Snapshot(
        room_id=locked.room.pk,
        revision=locked.room.revision,
        follows=follows,
        deadline=deadline.timestamp() if deadline else None,
        room=encoded(views.room) if views else None,
        brief_room=encoded(views.brief_room) if views and views.brief_room else None,
        watch_key=locked.room.watch_key if views and not locked.room.is_closed else None,
        viewers=_viewers(locked, views) if views else None,
        matches=_matches(locked) if Part.MATCH in wanted else None,
        chats=_chats(locked) if Part.CHAT in wanted else None,
        language=room_pack(locked.room).language if Part.ROOM in wanted else None,
    )


def _views(locked: LockedRoom) -> Views:
    views = Views(room_part(locked), dict(you_parts(locked)))
    if amend := AMEND_VIEWS.get(locked.room.kind):
        amend(locked, views)
    return views


def _viewers(locked: LockedRoom, views: Views) -> dict[int, Viewer]:
    if locked.room.is_closed:
        return {}
    return {
        member.pk: Viewer(
            seat=you["seat"],
            private_chat=locked.private_chat(you["seat"]),
            is_online=member.is_online,
            access_version=member.access_version,
            you=encoded(you),
            you_by_browser={
                browser: encoded(you | more) for browser, more in news_by_browser(member).items()
            },
            own_room=encoded(views.own_rooms[member]) if member in views.own_rooms else "",
        )
        for member, you in views.you.items()
    }


def _matches(locked: LockedRoom) -> dict[str, str]:
    return {seat: encoded(part) for seat, part in match_parts(locked).items()}


def _chats(locked: LockedRoom) -> dict[str, str]:
    return {channel: encoded(messages) for channel, messages in chat_parts(locked).items()}
