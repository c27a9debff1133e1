"""Who sits where, and dealing to them."""

from typing import Literal

from games.bots.players import Strength
from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.commands.base import HOSTED, Command, HelperCommand, HostCommand, PersonalCommand
from rooms.events.controls import member_seat
from rooms.events.locked_event import LockedEvent
from rooms.locked_room import LockedRoom
from rooms.models import Member, RoomKind
from rooms.selectors.devices import players_on
from rooms.selectors.order import check_may_choose_seat
from rooms.services import (
    bots,
    matches,
    seating,
    turns,
)


class Sit(PersonalCommand, frozen=True, tag="sit"):
    allowed_in = HOSTED

    seat: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        if self.seat:
            check_may_choose_seat(locked, sender)
        _seat(locked, sender, self.seat, by_host=False)


class Assign(HelperCommand, frozen=True, tag="assign"):
    member: int
    seat: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        _seat(locked, locked.member(self.member), self.seat, by_host=True)


class AddBot(HostCommand, frozen=True, tag="add_bot"):
    seat: str
    strength: Strength = bots.USUAL_STRENGTH

    def run(self, locked: LockedRoom, sender: Member) -> None:
        bots.bot_add(locked, self.seat, self.strength)


class FillWithBots(HostCommand, frozen=True, tag="fill_with_bots"):
    strength: Strength = bots.USUAL_STRENGTH

    def run(self, locked: LockedRoom, sender: Member) -> None:
        if locked.is_playing:
            raise Refusal("in_play", phrase("During a match, add bots one seat at a time."))
        bots.bots_fill_places(locked, self.strength)


class Shuffle(HostCommand, frozen=True, tag="shuffle"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        seating.places_shuffle(locked)


class Start(Command, frozen=True, tag="start"):
    after: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        _check_may_start(locked, sender)
        matches.match_start(locked, after=self.after)


class Deal(Command, frozen=True, tag="deal"):
    after: int
    without: tuple[int, ...] = ()

    def run(self, locked: LockedRoom, sender: Member) -> None:
        _check_may_start(locked, sender)
        matches.match_start(locked, after=self.after, without=self.without)


class FillLeadSeats(Command, frozen=True, tag="step_up"):
    without: tuple[int, ...] = ()

    def run(self, locked: LockedRoom, sender: Member) -> None:
        _check_may_start(locked, sender)
        matches.leads_step_up(locked, self.without)


class AskForTurn(PersonalCommand, frozen=True, tag="wish"):
    allowed_in = {*HOSTED, RoomKind.OPEN}

    turn: Literal["next", "pass", ""]

    def run(self, locked: LockedRoom, sender: Member) -> None:
        if not (sender.place or sender.is_queued):
            check_may_choose_seat(locked, sender)
        turns.wish_make(locked, sender, self.turn)


class Suggest(PersonalCommand, frozen=True, tag="suggest"):
    needs_voice = True

    game: str | None

    def run(self, locked: LockedRoom, sender: Member) -> None:
        turns.game_suggest(locked, sender, self.game)


def _seat(locked: LockedRoom, member: Member, seat: str, *, by_host: bool) -> None:
    if locked.room.is_hall:
        member_seat(LockedEvent(locked), member, seat, by_host=by_host)
    else:
        bots.member_change_seat(locked, member, seat, by_host=by_host)


def _check_may_start(locked: LockedRoom, sender: Member) -> None:
    if (
        not any(each.place for each in players_on(locked, sender))
        and sender.pk != locked.room.host_id
    ):
        raise Refusal("not_seated", phrase("Take a seat to start a match."))
