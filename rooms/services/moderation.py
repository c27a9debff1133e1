"""Players' reports, and what an operator can do about them."""

from django.db import transaction

from accounts.models import Player
from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom
from rooms.models import GROUP_KINDS, Member
from rooms.selectors.identities import members_of, room_ids
from rooms.services.departures import member_depart
from rooms.services.locking import room_locked
from rooms.services.members import access_recheck
from rooms.services.play import match_abandon
from rooms.services.storage import ROW_BYTES, size_of
from rooms.snapshot.parts.chat import chat_parts

# Of those that the operator has yet to settle.
MAX_REPORTS_BY_MEMBER = 10
MAX_REPORTS_IN_ROOM = 100


def report_file(locked: LockedRoom, reporter: Member, *, number: int, at: float | None) -> None:
    """Report a member's name or, given `at`, their message of that moment."""
    message = "" if at is None else _message_shown(locked, reporter, number, at)
    # Someone who has left can still be reported for what they said.
    member = locked.member(number) if at is None else locked.room.members.get(number=number)
    if member == reporter or member.bot:
        raise Refusal("not_allowed", phrase("Only another player can be reported."))

    report = {"reporter": reporter, "member": member, "name": member.name, "message": message}
    unsettled = locked.room.reports.filter(is_settled=False)
    if unsettled.filter(**report).exists():
        return
    if (
        unsettled.filter(reporter=reporter).count() >= MAX_REPORTS_BY_MEMBER
        or unsettled.count() >= MAX_REPORTS_IN_ROOM
    ):
        raise Refusal(
            "too_many_reports", phrase("The operator has yet to read the earlier reports.")
        )
    locked.room.reports.create(**report, filed_at=locked.now)
    locked.bytes_stored += 2 * ROW_BYTES + size_of(message)


def _message_shown(locked: LockedRoom, reader: Member, number: int, at: float) -> str:
    """It looks only in the reader's own chat, so that a refusal betrays no private message."""
    for message in chat_parts(locked)[locked.private_chat(reader.seat)]:
        if (message["member"], message["at"]) == (number, at):
            return str(message["text"])
    raise Refusal("no_such_message", phrase("That message is no longer in the chat."))


def room_close(room_id: int) -> None:
    with room_locked(room_id) as locked:
        if locked.is_playing:
            match_abandon(locked)
        locked.update_room(is_closed=True)


def room_reopen(room_id: int) -> None:
    with room_locked(room_id) as locked:
        locked.update_room(is_closed=False)


@transaction.atomic
def player_ban(player: Player) -> None:
    Player.objects.filter(pk=player.pk).update(is_banned=True)
    player_evict(player)


def player_evict(player: Player) -> None:
    """Take a player out of every room, and close their sockets."""
    present = members_of(player).filter(status=Member.Status.PRESENT, room__kind__in=GROUP_KINDS)
    for room_id in room_ids(present):
        with room_locked(room_id) as locked:
            for number in present.filter(room=room_id).values_list("number", flat=True):
                member_depart(locked, locked.member(number), Member.Status.LEFT)
    access_recheck(player.pk)  # For private rooms, which nobody leaves.
