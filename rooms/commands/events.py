"""Running an event, and splitting a room into tables."""

from rooms.commands.base import Command, HelperCommand, HostCommand
from rooms.events import controls, halls, rounds
from rooms.events.locked_event import LockedEvent
from rooms.locked_room import LockedRoom
from rooms.models import HALL_KINDS, Member, RoomKind


class HallCommand(HelperCommand, frozen=True):
    allowed_in = set(HALL_KINDS)


class PlanEvent(HallCommand, frozen=True, tag="plan_event"):
    rounds: int
    minutes: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        controls.event_plan(LockedEvent(locked), rounds=self.rounds, minutes=self.minutes)


class StartRound(HallCommand, frozen=True, tag="start_round"):
    after: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        rounds.round_start(LockedEvent(locked), after=self.after)


class PauseRound(HallCommand, frozen=True, tag="pause_round"):
    paused: bool

    def run(self, locked: LockedRoom, sender: Member) -> None:
        controls.round_pause(LockedEvent(locked), is_paused=self.paused)


class AddMinute(HallCommand, frozen=True, tag="add_minute"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        controls.round_extend(LockedEvent(locked))


class EndRound(HallCommand, frozen=True, tag="end_round"):
    round: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        controls.round_cut_short(LockedEvent(locked), self.round)


class EndEvent(HallCommand, frozen=True, tag="end_event"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        controls.event_end(LockedEvent(locked))


class Announce(HallCommand, frozen=True, tag="announce"):
    text: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        controls.announce(LockedEvent(locked), self.text)


class PlayForFun(Command, frozen=True, tag="play_for_fun"):
    allowed_in = {RoomKind.EVENT}

    def run(self, locked: LockedRoom, sender: Member) -> None:
        rounds.friendly_start(locked)


class Split(HostCommand, frozen=True, tag="split"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        halls.room_split(locked)


class Reunite(HostCommand, frozen=True, tag="reunite"):
    allowed_in = {RoomKind.SPLIT}

    def run(self, locked: LockedRoom, sender: Member) -> None:
        halls.room_reunite(LockedEvent(locked))
