"""Making a room, and setting it up."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.bots.players import why_bots_cannot_play
from games.phrases import phrase
from games.rules.engine import Refusal
from games.rules.lineups import leads_by_claim
from games.rules.registry import GAMES
from games.words.packs import built_in_pack
from rooms.codes import new_code
from rooms.locked_room import LockedRoom
from rooms.models import Member, Room, RoomKind
from rooms.models.room import MAX_ROOM_NAME_LENGTH
from rooms.selectors.filtering import clean_text
from rooms.selectors.turns import is_rotating, leads, people_there
from rooms.services.locking import room_locked
from rooms.services.members import member_join
from rooms.services.play import match_clear
from rooms.services.seating import member_stand, places_fill, places_set
from rooms.services.series import series_retarget

TIMER_SECONDS = range(15, 3 * 24 * 60 * 60 + 1)
SERIES_TARGETS = range(1, 11)


@transaction.atomic
def room_create(
    player: Player,
    nickname: str,
    game: str,
    *,
    kind: RoomKind = RoomKind.PRIVATE,
    to_play: bool = True,
    turn_seconds: int | None = None,
    pack: str = "en",
) -> Room:
    room = room_with_new_code(
        game=game,
        pack=pack if GAMES[game].spec.takes_any_pack else "en",
        kind=kind,
        clue_seconds=turn_seconds,
        guess_seconds=turn_seconds,
        used_at=timezone.now(),
    )
    with room_locked(room.pk) as locked:
        member_join(locked, player, nickname, to_play=to_play and not room.is_daily_board)
    return locked.room


def room_with_new_code(**fields: Any) -> Room:
    while True:
        room, is_new = Room.objects.get_or_create(code=new_code(), defaults=fields)
        if is_new:
            return room


def room_rename(locked: LockedRoom, name: str) -> None:
    name = clean_text(locked.room, name, "A room's name", MAX_ROOM_NAME_LENGTH, required=False)
    locked.update_room(name=name)


def room_choose_game(locked: LockedRoom, game: str) -> None:
    if game not in GAMES:
        raise Refusal("bad_setting", phrase("The games are: %(games)s.", games=", ".join(GAMES)))
    if game == locked.room.game:
        return
    team_of = {place.key: place.team for place in locked.room.spec.places}
    had_sides = any(team_of.values()) and not locked.room.spec.is_cooperative
    there = people_there(locked)
    players = [each for each in locked.members if each.place or each.number in there]
    match_clear(locked)
    locked.update_room(game=game, options={})
    # If not even with the English pack, then with none.
    if why_bots_cannot_play(game, built_in_pack("en")):
        for bot in [member for member in players if member.bot]:
            member_stand(locked, bot)
            players.remove(bot)
    players.sort(key=lambda member: _claim_to_play(locked, member))
    places_fill(locked, {member.number: team_of.get(member.place, "") for member in players})
    if is_rotating(locked):
        places = locked.room.spec.places
        places_set(locked, leads_by_claim(places, locked.lineup, there, keeps_teams=had_sides))


def _claim_to_play(locked: LockedRoom, member: Member) -> tuple[bool, bool, int]:
    """Whoever comes first gets to lead, or gets a seat in a game that has too few."""
    turn = member.waits_from if leads(locked) else -member.sat_out
    return bool(member.bot), locked.is_missing(member), turn if is_rotating(locked) else 0


def room_set_timer(locked: LockedRoom, field: str, seconds: int | None) -> None:
    if seconds is not None and seconds not in TIMER_SECONDS:
        raise Refusal("bad_setting", phrase("A timer is off, or from 15 seconds to 3 days."))
    locked.update_room(**{field: seconds})


def room_set_series(locked: LockedRoom, target: int | None) -> None:
    if target is not None:
        if target not in SERIES_TARGETS:
            raise Refusal("bad_setting", phrase("A series is a race to between 1 and 10 wins."))
        series_retarget(locked.room, target)
    locked.update_room(series_target=target)


def room_set_options(locked: LockedRoom, chosen: dict[str, str | bool]) -> None:
    spec = locked.room.spec
    allowed = {option.key: option.choices or (False, True) for option in spec.options}
    if any(value not in allowed.get(key, ()) for key, value in chosen.items()):
        raise Refusal("bad_setting", phrase("%(game)s has no such option.", game=spec.title))
    locked.update_room(options={**locked.room.options, **chosen})
