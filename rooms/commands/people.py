"""Coming and going, names, chat, and who is host."""

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.commands.base import Command, HelperCommand, HostCommand, PersonalCommand
from rooms.locked_room import LockedRoom
from rooms.models import Member, RoomKind
from rooms.models.chat import ROOM_CHANNEL
from rooms.moderation import reports
from rooms.moderation.targets import check_outranks
from rooms.open_tables import speech
from rooms.services import (
    chat,
    departures,
    members,
)


class Chat(PersonalCommand, frozen=True, tag="chat"):
    allowed_in = {RoomKind.PRIVATE, RoomKind.OPEN}

    text: str
    channel: str = ROOM_CHANNEL

    def run(self, locked: LockedRoom, sender: Member) -> None:
        if locked.room.is_open_table:
            speech.check_message(self.text)
        chat.chat_send(locked, sender, channel=self.channel, text=self.text)


class Rename(PersonalCommand, frozen=True, tag="rename"):
    needs_voice = True

    name: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        members.member_rename(locked, sender, self.name)


class Dress(PersonalCommand, frozen=True, tag="dress"):
    needs_voice = True

    avatar: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        members.member_dress(locked, sender, self.avatar)


class Report(PersonalCommand, frozen=True, tag="report"):
    allowed_in = {RoomKind.PRIVATE, RoomKind.OPEN}

    member: int
    at: float | None = None

    def run(self, locked: LockedRoom, sender: Member) -> None:
        reports.report_file(locked, sender, number=self.member, at=self.at)


class Leave(Command, frozen=True, tag="leave"):
    allowed_in = {RoomKind.PRIVATE, RoomKind.OPEN}
    is_departure = True

    def run(self, locked: LockedRoom, sender: Member) -> None:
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
    needs_voice = True

    def run(self, locked: LockedRoom, sender: Member) -> None:
        members.host_take_over(locked, sender)


class HandOver(HostCommand, frozen=True, tag="hand_over"):
    member: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        members.host_hand_over(locked, locked.member(self.member))
