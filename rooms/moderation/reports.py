"""Players' reports. Each goes to the host and helpers, and to the operator, who act apart."""

from datetime import UTC, datetime

from django.db.models import Count, Q

from games.phrases import phrase
from games.rules.engine import Json, Refusal
from rooms.locked_room import LockedRoom, Part
from rooms.models import Member
from rooms.models.chat import ROOM_CHANNEL
from rooms.services.storage import ROW_BYTES, size_of
from rooms.snapshot.parts.chat import chat_parts

# Of those that nobody has dealt with.
MAX_REPORTS_BY_MEMBER = 10
MAX_REPORTS_IN_ROOM = 100
# Of those that the operator has yet to settle, whatever the host has done.
MAX_UNSETTLED_IN_ROOM = 1000


def report_file(locked: LockedRoom, reporter: Member, *, number: int, at: float | None) -> None:
    """Report a member's name or, given `at`, their message of that moment."""
    message = {"message": ""} if at is None else _message_shown(locked, reporter, number, at)
    # Someone who has left can still be reported for what they said.
    member = locked.member(number) if at is None else locked.room.members.get(number=number)
    if member == reporter or member.bot:
        raise Refusal("not_allowed", phrase("Only another player can be reported."))

    report = {"reporter": reporter, "member": member, "name": member.name, **message}
    if locked.room.reports.filter(is_settled=False, **report).exists():
        return
    _check_room_for_another(locked, reporter)
    locked.room.reports.create(**report, filed_at=locked.now, awaits_host=True)
    locked.bytes_stored += 2 * ROW_BYTES + size_of(message["message"])
    locked.changed |= Part.ROOM


def _message_shown(locked: LockedRoom, reader: Member, number: int, at: float) -> Json:
    """It looks only in the reader's own chat, so that a refusal betrays no private message."""
    for message in chat_parts(locked)[locked.private_chat(reader.seat)]:
        if (message["member"], message["at"]) == (number, at):
            return {
                "message": message["text"],
                "channel": message["channel"],
                "match": None if message["channel"] == ROOM_CHANNEL else locked.room.match,
                "sent_at": datetime.fromtimestamp(at, UTC),
            }
    raise Refusal("no_such_message", phrase("That message is no longer in the chat."))


def _check_room_for_another(locked: LockedRoom, reporter: Member) -> None:
    counts = locked.room.reports.filter(is_settled=False).aggregate(
        unsettled=Count("pk"),
        waiting=Count("pk", filter=Q(awaits_host=True)),
        theirs=Count("pk", filter=Q(awaits_host=True, reporter=reporter)),
    )
    if (
        counts["theirs"] >= MAX_REPORTS_BY_MEMBER
        or counts["waiting"] >= MAX_REPORTS_IN_ROOM
        or counts["unsettled"] >= MAX_UNSETTLED_IN_ROOM
    ):
        raise Refusal("too_many_reports", phrase("The earlier reports have not been read yet."))
