"""Coming and going, names, chat, and who is host."""

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.commands.base import HOSTED, Command, HelperCommand, HostCommand, PersonalCommand
from rooms.events.order import check_hall_has_chat, reports_pass_up_soon
from rooms.locked_room import LockedRoom
from rooms.models import Member, RoomKind
from rooms.models.chat import ROOM_CHANNEL
from rooms.moderation import reports
from rooms.moderation.targets import check_outranks
from rooms.open_tables import speech
from rooms.selectors.order import helpers_among
from rooms.services import (
    chat,
    departures,
    members,
)


class Chat(PersonalCommand, frozen=True, tag="chat"):
    allowed_in = {*HOSTED, RoomKind.OPEN, RoomKind.EVENT}

    text: str
    channel: str = ROOM_CHANNEL

    def run(self, locked: LockedRoom, sender: Member) -> None:
        if locked.room.is_open_table:
            speech.check_message(self.text)
        elif locked.room.is_hall:
            check_hall_has_chat(locked)
        chat.chat_send(locked, sender, channel=self.channel, text=self.text)


class Rename(PersonalCommand, frozen=True, tag="rename"):
    allowed_in = HOSTED
    needs_voice = True

    name: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        members.member_rename(locked, sender, self.name)


class Dress(PersonalCommand, frozen=True, tag="dress"):
    allowed_in = HOSTED
    needs_voice = True

    avatar: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        members.member_dress(locked, sender, self.avatar)


class Report(PersonalCommand, frozen=True, tag="report"):
    allowed_in = {*HOSTED, RoomKind.OPEN, RoomKind.EVENT}

    member: int
    at: float | None = None

    def run(self, locked: LockedRoom, sender: Member) -> None:
        reports.report_file(locked, sender, number=self.member, at=self.at)
        if locked.room.hall_id:
            reports_pass_up_soon(locked.room.hall_id)


class Leave(Command, frozen=True, tag="leave"):
    allowed_in = {*HOSTED, RoomKind.OPEN}
    is_departure = True

    def run(self, locked: LockedRoom, sender: Member) -> None:
        is_events_host = locked.room.kind == RoomKind.HALL and sender.pk == locked.room.host_id
        if is_events_host and not helpers_among(locked.room, locked.members):
            reason = phrase("An event needs its host. First make someone else the host.")
            raise Refusal("not_allowed", reason)
        departures.member_depart(locked, sender, Member.Status.LEFT)


class Kick(HelperCommand, frozen=True, tag="kick"):
    is_departure = True

    member: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        if self.member == sender.number:
            raise Refusal("not_allowed", phrase("To go yourself, leave the room."))
        member = locked.member(self.member)
        check_outranks(locked, sender, member)
        departures.member_depart(locked, member, Member.Status.KICKED)


class TakeOver(Command, frozen=True, tag="take_over"):
    allowed_in = HOSTED
    needs_voice = True

    def run(self, locked: LockedRoom, sender: Member) -> None:
        members.host_take_over(locked, sender)


class HandOver(HostCommand, frozen=True, tag="hand_over"):
    allowed_in = HOSTED

    member: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        members.host_hand_over(locked, locked.member(self.member))
