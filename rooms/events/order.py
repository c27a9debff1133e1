"""Keeping order from the hall: what is reported at its tables, and deleting what was said there."""

from django.db import transaction
from django.db.models import QuerySet

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom, Part
from rooms.models import Event, Member, Message, Report, ReportLine
from rooms.models.chat import ROOM_CHANNEL
from rooms.moderation.targets import check_outranks, member_or_leaver
from rooms.selectors.order import keeps_order
from rooms.services.lines import lines_erase
from rooms.services.locking import room_locked


def reports_pass_up_soon(hall_id: int) -> None:
    """Once the table's lock is free. The sweep would do it too, but not during a pause."""

    def pass_up() -> None:
        with room_locked(hall_id) as hall:
            reports_pass_up(hall)

    transaction.on_commit(pass_up, robust=True)


def reports_pass_up(hall: LockedRoom) -> None:
    """To the host."""
    reports = Report.objects.filter(room__hall=hall.room).select_related("reporter", "member")
    if not reports:
        return
    in_hall = dict(hall.room.members.values_list("number", "pk"))
    for line in ReportLine.objects.filter(report__in=list(reports)).select_related("member"):
        line.member_id = in_hall[line.member.number]
        line.save(update_fields=["member"])
    for report in reports:
        report.room = hall.room
        report.reporter_id = in_hall[report.reporter.number]
        report.member_id = in_hall[report.member.number]
        report.save(update_fields=["room", "reporter", "member"])
    hall.changed |= Part.ROOM


def check_hall_has_chat(hall: LockedRoom) -> None:
    """A Spymaster's team could read there what their table's chat would not carry."""
    if Event.objects.get(hall=hall.room).is_in_a_round:
        raise Refusal("muted", phrase("This chat is closed until the round is over."))


def table_messages_delete(hall: LockedRoom, member: Member) -> None:
    """All that was written on their device, at any table."""
    numbers = [member.number, *member.companions.values_list("number", flat=True)]
    _messages_delete(Message.objects.filter(room__hall=hall.room, member__number__in=numbers))


def reported_message_delete(hall: LockedRoom, sender: Member, number: int, at: float) -> bool:
    """Whether this member's message of that moment is one that was reported at a table."""
    member = member_or_leaver(hall, number)
    waiting = member.reports.filter(awaits_host=True, channel=ROOM_CHANNEL)
    times = waiting.values_list("sent_at", flat=True)
    sent_at = next((each for each in times if each and each.timestamp() == at), None)
    if sent_at is None or member.messages.filter(sent_at=sent_at).exists():
        return False
    check_outranks(hall, sender, member)
    at_tables = Message.objects.filter(room__hall=hall.room)
    _messages_delete(at_tables.filter(member__number=number, sent_at=sent_at))
    lines_erase(hall, [number], at)  # It may have been typed in a match.
    if not keeps_order(hall.room, member):  # Nobody gets rid of a report about themselves.
        waiting.filter(sent_at=sent_at).update(awaits_host=False)
    hall.changed |= Part.ROOM
    return True


def _messages_delete(messages: QuerySet[Message]) -> None:
    for room_id in sorted(set(messages.values_list("room", flat=True))):
        with room_locked(room_id) as table:
            messages.filter(room=room_id).delete()
            table.changed |= Part.CHAT
