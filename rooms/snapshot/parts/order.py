"""What only the host and helpers are told: who waits, who is muted, and what was reported."""

from collections import defaultdict

from django.utils.functional import cached_property

from games.rules.engine import Json
from rooms import db
from rooms.locked_room import LockedRoom
from rooms.models import JoinRequest, Member, Report
from rooms.models.chat import ROOM_CHANNEL
from rooms.selectors.order import is_muted, is_on_device_of, requests_waiting

WAITING_SHOWN = 40
REPORTS_SHOWN = 100


class OrderPart:
    """It reads the rows once, however many helpers there are."""

    def __init__(self, locked: LockedRoom) -> None:
        self._locked = locked

    def shown_to(self, owner: Member, seat: str) -> Json:
        """`seat` is that of whoever holds the owner's device."""
        locked = self._locked
        by_member = defaultdict(list)
        for report in self._reports:
            if not is_on_device_of(owner, report.member):
                by_member[report.member].append(report)
        return {
            "muted": [each.number for each in locked.members if is_muted(locked.room, each)],
            "waiting": [
                {"code": each.code, "name": each.name, "purpose": each.purpose}
                for each in self._waiting[:WAITING_SHOWN]
            ],
            "waiting_count": len(self._waiting),
            "reports": [self._about(member, theirs, seat) for member, theirs in by_member.items()],
        }

    def _about(self, member: Member, reports: list[Report], seat: str) -> Json:
        """It does not say who reported them, so that nobody need fear to."""
        of_messages = [each for each in reports if each.message]
        readable = [each for each in of_messages if self._may_read(each, seat)]
        texts = {each.sent_at.timestamp(): each.message for each in readable if each.sent_at}
        return {
            "member": member.number,
            "name": member.name,
            "reporters": len({each.reporter_id for each in reports}),
            "names": sorted({each.name for each in reports if not each.message}),
            "messages": [{"at": at, "text": text} for at, text in sorted(texts.items())],
            "withheld": len(readable) < len(of_messages),
        }

    def _may_read(self, report: Report, seat: str) -> bool:
        """A team's chat is read only by that team, and only while its match is the room's."""
        if report.channel == ROOM_CHANNEL:
            return True
        own_chat = self._locked.room.match_id, self._locked.private_chat(seat)
        return (report.match_id, report.channel) == own_chat

    @cached_property
    def _reports(self) -> list[Report]:
        room = self._locked.room
        if room.is_daily_board or not db.has_reports_for_host(room):
            return []
        waiting = room.reports.filter(awaits_host=True).order_by("-pk")
        return list(waiting.select_related("member__alias")[:REPORTS_SHOWN])[::-1]

    @cached_property
    def _waiting(self) -> list[JoinRequest]:
        room = self._locked.room
        return list(requests_waiting(room, self._locked.now)) if room.needs_admission else []
