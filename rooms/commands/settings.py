"""The host's choices for the room and its next match."""

from msgspec import UNSET, UnsetType
from msgspec.structs import asdict

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.commands.base import HOSTED, HelperCommand, HostCommand, check_is_host
from rooms.locked_room import LockedRoom
from rooms.models import Member
from rooms.moderation.admission import admission_require
from rooms.moderation.controls import seats_keep
from rooms.moderation.filtering import filter_switch
from rooms.services import (
    packs,
    play,
    rooms,
    series,
)

# These are no part of a deal, so they can be set during a match. Each names a field of the room.
SWITCHES = {
    "chat": "has_chat",
    "majority": "needs_majority",
    "rotate": "rotates",
}
# Nor are these, which do more than set a field.
RULINGS = {
    "admission": admission_require,
    "filter": filter_switch,
    "seats_by_invitation": seats_keep,
}
HELPERS_SETTINGS = {"admission", "chat", "seats_by_invitation"}


class LockRoom(HostCommand, frozen=True, tag="lock_room"):
    allowed_in = HOSTED

    locked: bool

    def run(self, locked: LockedRoom, sender: Member) -> None:
        locked.update_room(is_locked=self.locked)


class NameRoom(HostCommand, frozen=True, tag="name_room"):
    allowed_in = HOSTED

    name: str

    def run(self, locked: LockedRoom, sender: Member) -> None:
        rooms.room_rename(locked, self.name)


class RestartSeries(HostCommand, frozen=True, tag="restart_series"):
    def run(self, locked: LockedRoom, sender: Member) -> None:
        series.series_restart(locked)


class Configure(HelperCommand, frozen=True, tag="configure"):
    game: str | UnsetType = UNSET
    pack: str | UnsetType = UNSET
    options: dict[str, str | bool] | UnsetType = UNSET
    clue_seconds: int | UnsetType | None = UNSET
    guess_seconds: int | UnsetType | None = UNSET
    series_target: int | UnsetType | None = UNSET
    show_meanings: bool | UnsetType = UNSET
    refuse_meanings: bool | UnsetType = UNSET
    chat: bool | UnsetType = UNSET
    filter: bool | UnsetType = UNSET
    admission: bool | UnsetType = UNSET
    seats_by_invitation: bool | UnsetType = UNSET
    majority: bool | UnsetType = UNSET
    rotate: bool | UnsetType = UNSET

    def run(self, locked: LockedRoom, sender: Member) -> None:
        given = {name for name, value in asdict(self).items() if value is not UNSET} - {"id"}
        if not given <= HELPERS_SETTINGS:
            check_is_host(locked, sender)
        if locked.is_playing and not (given and given <= {*SWITCHES, *RULINGS}):
            raise Refusal("in_play", phrase("Settings can be changed between matches."))
        for name in sorted(given & RULINGS.keys()):
            RULINGS[name](locked, getattr(self, name))
        for name in given & SWITCHES.keys():
            locked.update_room(**{SWITCHES[name]: getattr(self, name)})
        self._set_up_match(locked)
        play.game_attend(locked)

    def _set_up_match(self, locked: LockedRoom) -> None:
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
