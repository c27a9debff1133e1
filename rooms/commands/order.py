"""Keeping order: what the host and helpers can do about trouble."""

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.commands.base import HOSTED, HelperCommand, HostCommand
from rooms.events.order import reported_message_delete, table_messages_delete
from rooms.locked_room import LockedRoom
from rooms.models import Member, RoomKind
from rooms.moderation import admission, controls
from rooms.moderation.targets import check_outranks, member_or_leaver, member_under, message_under
from rooms.selectors.order import is_on_device_of


class Mute(HelperCommand, frozen=True, tag="mute"):
    member: int
    muted: bool

    def run(self, locked: LockedRoom, sender: Member) -> None:
        controls.member_mute(locked, member_under(locked, sender, self.member), self.muted)


class RenameMember(HelperCommand, frozen=True, tag="rename_member"):
    member: int
    name: str
    fixed: bool = True

    def run(self, locked: LockedRoom, sender: Member) -> None:
        member = member_under(locked, sender, self.member)
        controls.member_rename_for_them(locked, member, self.name, fixed=self.fixed)


class DeleteMessage(HelperCommand, frozen=True, tag="delete_message"):
    allowed_in = {*HOSTED, RoomKind.EVENT}

    member: int
    at: float

    def run(self, locked: LockedRoom, sender: Member) -> None:
        if locked.room.is_hall and reported_message_delete(locked, sender, self.member, self.at):
            return
        controls.message_delete(locked, message_under(locked, sender, self.member, self.at))


class Remove(HelperCommand, frozen=True, tag="remove"):
    is_departure = True

    member: int
    messages: bool = False
    admission: bool = False

    def run(self, locked: LockedRoom, sender: Member) -> None:
        member = member_under(locked, sender, self.member)
        if self.messages and locked.room.is_hall:
            table_messages_delete(locked, member)
        controls.member_expel(locked, member, with_messages=self.messages)
        if self.admission:
            admission.admission_require(locked, True)


class Admit(HelperCommand, frozen=True, tag="admit"):
    code: str
    grant: bool

    def run(self, locked: LockedRoom, sender: Member) -> None:
        admission.request_answer(locked, self.code, admit=self.grant)


class DeclineAll(HelperCommand, frozen=True, tag="decline_all"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        admission.requests_decline_all(locked)


class DismissReports(HelperCommand, frozen=True, tag="dismiss_reports"):
    member: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        member = member_or_leaver(locked, self.member)
        if is_on_device_of(sender, member):
            raise Refusal("not_allowed", phrase("You can't do that to yourself."))
        if member.pk != locked.room.host_id:  # Only helpers see those about the host.
            check_outranks(locked, sender, member)
        controls.reports_dismiss(locked, member)


class AppointHelper(HostCommand, frozen=True, tag="appoint_helper"):
    allowed_in = HOSTED

    member: int
    helper: bool

    def run(self, locked: LockedRoom, sender: Member) -> None:
        member = member_under(locked, sender, locked.member(self.member).number)
        controls.helper_appoint(locked, member, self.helper)
