"""Frames on a room's socket. docs/protocol.md describes them for client authors."""

import json
from collections.abc import Mapping
from enum import IntEnum

import msgspec
from django.utils import timezone

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.commands import AnyCommand, Command
from rooms.encoding import encoded
from rooms.snapshot.wire import for_people

MAX_FRAME_BYTES = 4096
# No command needs a tenth as many, and this keeps nesting far from the decoder's recursion limit.
MAX_BRACKETS = 600
# The most of a refused frame that its refusal repeats.
MAX_ECHO = 200


class Close(IntEnum):
    NOT_A_MEMBER = 4403
    TOO_MANY = 4429
    TRY_AGAIN = 4503


class Ping(msgspec.Struct, tag="ping"):
    pass


class Sync(msgspec.Struct, tag="sync"):
    pass


class Visibility(msgspec.Struct, tag="look"):
    hidden: bool


_frames = msgspec.json.Decoder(Ping | Sync | Visibility | AnyCommand)


def read_frame(text: str | None) -> Ping | Sync | Visibility | Command:
    if text is None:
        raise Refusal("malformed", phrase("Send JSON as text, not as bytes."))
    if len(text.encode()) > MAX_FRAME_BYTES:
        reason = phrase("A command can be at most %(limit)s bytes long.", limit=MAX_FRAME_BYTES)
        raise Refusal("too_large", reason)
    if text.count("[") + text.count("{") > MAX_BRACKETS:
        raise Refusal("too_large", phrase("That command is nested too deeply."))
    try:
        frame: Ping | Sync | Visibility | Command = _frames.decode(text)
    except msgspec.DecodeError as error:
        raise Refusal("malformed", _why_unreadable(text, error)) from None
    return frame


def _why_unreadable(text: str, error: msgspec.DecodeError) -> str:
    try:
        json.dumps(json.loads(text), ensure_ascii=False).encode()
    except UnicodeEncodeError:
        return phrase("That text holds half of an emoji or other character. Type it again.")
    except (ValueError, RecursionError):
        pass
    return phrase("That is not a command: %(error)s", error=str(error)[:MAX_ECHO])


def id_in(text: str | None) -> str | None:
    """A refused frame's id, if it has one that can be read."""
    try:
        frame = json.loads(text or "")  # Unlike msgspec, it reads past half an emoji.
    except (ValueError, RecursionError):
        return None
    match frame:
        case {"id": str(found)} if len(found) <= MAX_ECHO and found.isascii():
            return found
    return None


def view_frame(version: int, parts: Mapping[str, str]) -> str:
    """The parts are JSON already, encoded once for everyone who shares them."""
    body = "".join(f',"{name}":{part}' for name, part in parts.items())
    return f'{{"type":"view","version":{version},"now":{timezone.now().timestamp()}{body}}}'


def pong_frame(version: int) -> str:
    return f'{{"type":"pong","version":{version},"now":{timezone.now().timestamp()}}}'


def outdated_frame() -> str:
    return _encode(type="outdated")


def ack_frame(command_id: str) -> str:
    return _encode(type="ack", id=command_id)


def refusal_frame(command_id: str | None, refusal: Refusal) -> str:
    reason = for_people("reason", refusal.reason)
    return _encode(type="refusal", id=command_id, code=refusal.code, **reason)


def _encode(**fields: object) -> str:
    return encoded(fields)
