"""What a member can ask of a room: each command's fields, who may send it, and what it does."""

from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec import UNSET, UnsetType

from games.bots.players import Strength
from games.phrases import phrase
from games.rules.engine import Json, Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.models.chat import ROOM_CHANNEL
from rooms.selectors.devices import holder, players_on
from rooms.services import (
    alerts,
    bot_turns,
    bots,
    chat,
    claims,
    companions,
    departures,
    matches,
    members,
    moderation,
    packs,
    passing,
    play,
    rooms,
    seating,
    series,
    storage,
)
from rooms.services.locking import room_locked

# More than a client can have unanswered at once.
REMEMBERED_COMMANDS = 32


class Command(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    host_only: ClassVar[bool] = False
    # On a shared device it comes from the holder. Any other command comes from the owner.
    is_personal: ClassVar[bool] = False
    # A bot may stand in for whoever goes, but no limit on storage keeps them in the room.
    is_departure: ClassVar[bool] = False

    id: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{1,40}\Z")]

    def run(self, locked: LockedRoom, sender: Member) -> None:
        raise NotImplementedError


class HostCommand(Command, frozen=True):
    host_only = True


class PersonalCommand(Command, frozen=True):
    is_personal = True


class Move(PersonalCommand, frozen=True, tag="move"):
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
    def run(self, locked: LockedRoom, sender: Member) -> None:
        if not locked.room.is_daily_board:
            raise Refusal("not_allowed", phrase("Only the Daily Board's bot can be hurried."))
        bot_turns.bots_hurry(locked)


class FirstClue(PersonalCommand, frozen=True, tag="first_clue"):
    by: Literal["me", "bot"]

    def run(self, locked: LockedRoom, sender: Member) -> None:
        bot_turns.opening_settle(locked, sender, is_bots=self.by == "bot")


class Chat(PersonalCommand, frozen=True, tag="chat"):
    text: str
    channel: str = ROOM_CHANNEL

    def run(self, locked: LockedRoom, sender: Member) -> None:
        chat.chat_send(locked, sender, channel=self.channel, text=self.text)


class Nudge(PersonalCommand, frozen=True, tag="nudge"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        alerts.nudge_send(locked, sender)


class Sit(PersonalCommand, frozen=True, tag="sit"):
    seat: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        bots.member_change_seat(locked, sender, self.seat)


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


def _check_may_start(locked: LockedRoom, sender: Member) -> None:
    if (
        not any(each.place for each in players_on(locked, sender))
        and sender.pk != locked.room.host_id
    ):
        raise Refusal("not_seated", phrase("Take a seat to start a match."))


class AnswerClaim(Command, frozen=True, tag="answer_claim"):
    member: int
    code: str
    grant: bool

    def run(self, locked: LockedRoom, sender: Member) -> None:
        claims.claim_answer(locked, sender, locked.member(self.member), self.code, grant=self.grant)


class Rename(PersonalCommand, frozen=True, tag="rename"):
    name: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        members.member_rename(locked, sender, self.name)


class Dress(PersonalCommand, frozen=True, tag="dress"):
    avatar: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        members.member_dress(locked, sender, self.avatar)


class AddPlayer(Command, frozen=True, tag="add_player"):
    name: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        companions.companion_add(locked, sender, self.name)


class DropPlayer(Command, frozen=True, tag="drop_player"):
    is_departure = True

    member: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        passing.check_is_on_device(locked, sender, self.member)
        departures.member_depart(locked, locked.member(self.member), Member.Status.LEFT)


class PassDevice(Command, frozen=True, tag="pass_device"):
    member: int | None

    def run(self, locked: LockedRoom, sender: Member) -> None:
        passing.device_pass(locked, sender, self.member)


class Leave(Command, frozen=True, tag="leave"):
    is_departure = True

    def run(self, locked: LockedRoom, sender: Member) -> None:
        departures.member_depart(locked, sender, Member.Status.LEFT)


class TakeOver(Command, frozen=True, tag="take_over"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        members.host_take_over(locked, sender)


class Report(PersonalCommand, frozen=True, tag="report"):
    member: int
    at: float | None = None

    def run(self, locked: LockedRoom, sender: Member) -> None:
        moderation.report_file(locked, sender, number=self.member, at=self.at)


class Assign(HostCommand, frozen=True, tag="assign"):
    member: int
    seat: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        bots.member_change_seat(locked, locked.member(self.member), self.seat, by_host=True)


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


class PaceBots(HostCommand, frozen=True, tag="pace_bots"):
    quick: bool

    def run(self, locked: LockedRoom, sender: Member) -> None:
        locked.update_room(has_quick_bots=self.quick)


class Shuffle(HostCommand, frozen=True, tag="shuffle"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        seating.places_shuffle(locked)


class Kick(HostCommand, frozen=True, tag="kick"):
    is_departure = True

    member: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        if self.member == sender.number:
            raise Refusal("not_allowed", phrase("To go yourself, leave the room."))
        departures.member_depart(locked, locked.member(self.member), Member.Status.KICKED)


class HandOver(HostCommand, frozen=True, tag="hand_over"):
    member: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        members.host_hand_over(locked, locked.member(self.member))


class LockRoom(HostCommand, frozen=True, tag="lock_room"):
    locked: bool

    def run(self, locked: LockedRoom, sender: Member) -> None:
        locked.update_room(is_locked=self.locked)


class NameRoom(HostCommand, frozen=True, tag="name_room"):
    name: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        rooms.room_rename(locked, self.name)


class Abandon(HostCommand, frozen=True, tag="abandon"):
    match: int

    def run(self, locked: LockedRoom, sender: Member) -> None:
        if self.match != locked.in_play()[0].number:
            raise Refusal("stale", phrase("That match has already ended."))
        play.match_abandon(locked)


class RestartSeries(HostCommand, frozen=True, tag="restart_series"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        series.series_restart(locked)


class Configure(HostCommand, frozen=True, tag="configure"):
    game: str | UnsetType = UNSET
    pack: str | UnsetType = UNSET
    options: dict[str, str | bool] | UnsetType = UNSET
    clue_seconds: int | UnsetType | None = UNSET
    guess_seconds: int | UnsetType | None = UNSET
    series_target: int | UnsetType | None = UNSET
    show_meanings: bool | UnsetType = UNSET
    refuse_meanings: bool | UnsetType = UNSET

    def run(self, locked: LockedRoom, sender: Member) -> None:
        if locked.is_playing:
            raise Refusal("in_play", phrase("Settings can be changed between matches."))
        if self.game is not UNSET:
            rooms.room_choose_game(locked, self.game)
        if self.pack is not UNSET:
            packs.room_choose_pack(locked, self.pack)
        if self.options is not UNSET:
            rooms.room_set_options(locked, self.options)
        if self.clue_seconds is not UNSET:
            rooms.room_set_timer(locked, "clue_seconds", self.clue_seconds)
        if self.guess_seconds is not UNSET:
            rooms.room_set_timer(locked, "guess_seconds", self.guess_seconds)
        if self.series_target is not UNSET:
            rooms.room_set_series(locked, self.series_target)
        if self.show_meanings is not UNSET:
            packs.room_show_meanings(locked, self.show_meanings)
        if self.refuse_meanings is not UNSET:
            packs.room_refuse_meanings(locked, self.refuse_meanings)


AnyCommand = (
    Move | Chat | Sit | Start | Rename | Leave | TakeOver | Report
    | Assign | Shuffle | Kick | HandOver | LockRoom | NameRoom | Abandon | RestartSeries | Configure
    | AddBot | FillWithBots | Hurry | Deal | AnswerClaim | Dress
    | AddPlayer | DropPlayer | PassDevice | Nudge | FirstClue | PaceBots
)  # fmt: skip


def command_run(room_id: int, member_id: int, command: Command, address: str) -> int:
    """Carry out a command once, however often it is sent, or raise a Refusal.

    Returns a revision of the room that shows it done.
    """
    with room_locked(room_id, sender_id=member_id) as locked:
        sender = locked.sender
        if command.id in sender.recent_commands:
            return locked.room.revision
        if locked.room.is_daily_board and not isinstance(command, Move | Hurry):
            raise Refusal("not_allowed", phrase("Only moves can be made here."))
        if sender.is_screen and not isinstance(command, Leave):
            raise Refusal("not_allowed", seating.ONLY_WATCHES)
        if command.host_only and sender.pk != locked.room.host_id:
            raise Refusal("host_only", phrase("Only the host can do that."))
        actor = holder(locked, sender) if command.is_personal else sender
        if actor is None:
            raise Refusal("no_holder", phrase("First say who has this device."))
        command.run(locked, actor)
        try:
            storage.storage_spend(locked.bytes_stored, member_id=member_id, address=address)
        except Refusal:
            if not command.is_departure:
                raise
        sender.recent_commands = [*sender.recent_commands, command.id][-REMEMBERED_COMMANDS:]
        locked.writes.update(sender, "recent_commands")
    return locked.room.revision
