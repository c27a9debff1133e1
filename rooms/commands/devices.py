"""Sharing a device, and coming back on another."""

from rooms.commands.base import HOSTED, Command
from rooms.locked_room import LockedRoom
from rooms.models import Member, RoomKind
from rooms.services import (
    claims,
    companions,
    departures,
    passing,
)


class AddPlayer(Command, frozen=True, tag="add_player"):
    allowed_in = HOSTED
    needs_voice = True

    name: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        companions.companion_add(locked, sender, self.name)


class DropPlayer(Command, frozen=True, tag="drop_player"):
    allowed_in = HOSTED
    is_departure = True

    member: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        passing.check_is_on_device(locked, sender, self.member)
        departures.member_depart(locked, locked.member(self.member), Member.Status.LEFT)


class PassDevice(Command, frozen=True, tag="pass_device"):
    allowed_in = {*HOSTED, RoomKind.EVENT}

    member: int | None

    def run(self, locked: LockedRoom, sender: Member) -> None:
        passing.device_pass(locked, sender, self.member)


class AnswerClaim(Command, frozen=True, tag="answer_claim"):
    allowed_in = HOSTED

    member: int
    code: str
    grant: bool

    def run(self, locked: LockedRoom, sender: Member) -> None:
        claims.claim_answer(locked, sender, locked.member(self.member), self.code, grant=self.grant)


class ReviewClaim(Command, frozen=True, tag="review_claim"):
    allowed_in = HOSTED

    keep: bool

    def run(self, locked: LockedRoom, sender: Member) -> None:
        claims.claim_review(locked, sender, keep=self.keep)
