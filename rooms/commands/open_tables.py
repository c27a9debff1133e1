"""What strangers can ask of a table that has no host."""

from rooms.commands.base import Command
from rooms.locked_room import LockedRoom
from rooms.models import Member, RoomKind
from rooms.open_tables import conduct, dealing, regrouping


class OpenTableCommand(Command, frozen=True):
    allowed_in = {RoomKind.OPEN}


class Block(OpenTableCommand, frozen=True, tag="block"):
    member: int
    blocked: bool = True

    def run(self, locked: LockedRoom, sender: Member) -> None:
        conduct.block_set(locked, sender, self.member, is_blocked=self.blocked)


class VoteOut(OpenTableCommand, frozen=True, tag="vote_out"):
    member: int
    vote: bool = True

    def run(self, locked: LockedRoom, sender: Member) -> None:
        conduct.vote_cast(locked, sender, self.member, is_for_removal=self.vote)


class Ready(OpenTableCommand, frozen=True, tag="ready"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        dealing.ready_say(locked, sender)


class PlayTogether(OpenTableCommand, frozen=True, tag="play_together"):
    wanted: bool = True

    def run(self, locked: LockedRoom, sender: Member) -> None:
        regrouping.private_room_ask(locked, sender, is_wanted=self.wanted)


class AcceptBot(OpenTableCommand, frozen=True, tag="accept_bot"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        dealing.bot_accept(locked)
