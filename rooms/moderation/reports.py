"""Players' reports. Each goes to the host and helpers, and to the operator, who act apart."""

from django.db.models import Count, Q, QuerySet

from games.phrases import phrase
from games.rules.engine import Json, Refusal
from rooms.locked_room import LockedRoom, Part
from rooms.models import Member, Message, Move, Report, ReportLine, Room
from rooms.moderation.targets import member_or_leaver
from rooms.selectors.messages import message_named, messages_around
from rooms.services.storage import ROW_BYTES, size_of

# Of those that nobody has dealt with.
MAX_REPORTS_BY_MEMBER = 10
MAX_REPORTS_IN_ROOM = 100
# Of those that the operator has yet to settle, whatever the host has done.
MAX_UNSETTLED_IN_ROOM = 1000
LINES_EACH_SIDE = 5


def report_file(locked: LockedRoom, reporter: Member, *, number: int, at: float | None) -> None:
    """Report a member's name or, given `at`, their message of that moment."""
    message = None if at is None else message_named(locked, reporter.seat, number, at)
    # Someone who has left can still be reported for what they said, or for how they played.
    may_have_left = message or locked.room.is_open_table
    member = member_or_leaver(locked, number) if may_have_left else locked.member(number)
    if member == reporter or member.bot:
        raise Refusal("not_allowed", phrase("Only another player can be reported."))

    about = {"name": member.name, **_quoted(message)}
    unsettled = _unsettled_in(locked.room)
    if unsettled.filter(reporter__number=reporter.number, member__number=number, **about).exists():
        return
    _check_room_for_another(unsettled, reporter)
    filed = locked.room.reports.create(
        reporter=reporter, member=member, **about, filed_at=locked.now, awaits_host=True
    )
    if message:
        _lines_copy(locked, filed, message)
    elif locked.room.is_open_table:
        _clues_copy(locked, filed)
    locked.bytes_stored += 2 * ROW_BYTES + size_of(filed.message)
    locked.changed |= Part.ROOM


def _quoted(message: Message | None) -> Json:
    if message is None:
        return {"message": ""}
    where = {"channel": message.channel, "match_id": message.match_id}
    return {"message": message.text, "sent_at": message.sent_at, **where}


def _lines_copy(locked: LockedRoom, report: Report, message: Message) -> None:
    before, after = messages_around(locked, message, LINES_EACH_SIDE)
    lines = ReportLine.objects.bulk_create(
        ReportLine(
            report=report,
            member=each.member,
            name=each.member.name,
            text=each.text,
            sent_at=each.sent_at,
            is_after=place >= len(before),
        )
        for place, each in enumerate([*before, *after])
    )
    locked.bytes_stored += sum(ROW_BYTES + size_of(each.name + each.text) for each in lines)


def _clues_copy(locked: LockedRoom, report: Report) -> None:
    """A stranger's name is the site's, and their clues are all that they have typed."""
    member = report.member
    moves = Move.objects.filter(match__in=member.participations.values("match"))
    clues = moves.filter(member_number=member.number, action__type="clue").order_by("-pk")
    for clue in reversed(clues[: 2 * LINES_EACH_SIDE]):
        word = clue.action["word"]
        report.lines.create(
            member=member, name=member.name, text=word, sent_at=clue.made_at, is_after=False
        )
        locked.bytes_stored += ROW_BYTES + size_of(member.name + word)


def waiting_reports() -> QuerySet[Report]:
    """For the operator, oldest first."""
    return Report.objects.filter(is_settled=False).order_by("pk")


def report_settle(report: Report) -> None:
    """With everyone else's reports of the same thing."""
    same = {"member": report.member_id, "name": report.name, "message": report.message}
    waiting_reports().filter(**same).update(is_settled=True)


def _unsettled_in(room: Room) -> QuerySet[Report]:
    """A table's reports move to its hall, where members have the same numbers."""
    return Report.objects.filter(room__in=[room.pk, room.hall_id or room.pk], is_settled=False)


def _check_room_for_another(unsettled: QuerySet[Report], reporter: Member) -> None:
    counts = unsettled.aggregate(
        unsettled=Count("pk"),
        waiting=Count("pk", filter=Q(awaits_host=True)),
        theirs=Count("pk", filter=Q(awaits_host=True, reporter__number=reporter.number)),
    )
    if (
        counts["theirs"] >= MAX_REPORTS_BY_MEMBER
        or counts["waiting"] >= MAX_REPORTS_IN_ROOM
        or counts["unsettled"] >= MAX_UNSETTLED_IN_ROOM
    ):
        raise Refusal("too_many_reports", phrase("The earlier reports have not been read yet."))
