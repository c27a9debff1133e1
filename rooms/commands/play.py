"""Playing a match."""

from typing import Literal

from games.phrases import phrase
from games.rules.engine import Json, Refusal
from rooms.commands.base import Command, HostCommand, PersonalCommand
from rooms.locked_room import LockedRoom
from rooms.models import Member, RoomKind
from rooms.selectors.devices import players_on
from rooms.services import (
    alerts,
    bot_turns,
    play,
)


class Move(PersonalCommand, frozen=True, tag="move"):
    allowed_in = set(RoomKind)

    step: str
    action: Json
    together: bool = False

    def run(self, locked: LockedRoom, sender: Member) -> None:
        if self.together:
            players = players_on(locked, locked.sender)
            play.game_move_together(locked, players, step=self.step, action=self.action)
        else:
            play.game_move(locked, sender, step=self.step, action=self.action)


class Hurry(Command, frozen=True, tag="hurry"):
    allowed_in = {RoomKind.DAILY}

    def run(self, locked: LockedRoom, sender: Member) -> None:
        bot_turns.bots_hurry(locked)


class FirstClue(PersonalCommand, frozen=True, tag="first_clue"):
    allowed_in = {RoomKind.PRIVATE, RoomKind.OPEN, RoomKind.EVENT}

    by: Literal["me", "bot"]

    def run(self, locked: LockedRoom, sender: Member) -> None:
        bot_turns.first_clue_assign(locked, sender, is_bots=self.by == "bot")


class Nudge(PersonalCommand, frozen=True, tag="nudge"):
    needs_voice = True

    def run(self, locked: LockedRoom, sender: Member) -> None:
        alerts.nudge_send(locked, sender)


class PaceBots(HostCommand, frozen=True, tag="pace_bots"):
    quick: bool

    def run(self, locked: LockedRoom, sender: Member) -> None:
        locked.update_room(has_quick_bots=self.quick)


class Abandon(HostCommand, frozen=True, tag="abandon"):
    match: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        if self.match != locked.in_play()[0].number:
            raise Refusal("stale", phrase("That match has already ended."))
        play.match_abandon(locked, by=sender)
