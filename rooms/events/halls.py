"""Making an event and deleting it. A private room can be one for a while."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.events.locked_event import LockedEvent
from rooms.events.rounds import round_close, round_end, round_start
from rooms.locked_room import LockedRoom
from rooms.models import CustomPack, Event, Room, RoomKind
from rooms.services.locking import room_locked
from rooms.services.members import member_join
from rooms.services.play import match_clear
from rooms.services.rooms import room_rename, room_with_new_code

USUAL_ROUNDS, USUAL_MINUTES = 3, 10
_SETTINGS_KEPT = (
    *("name", "game", "options", "pack", "custom_pack_id", "mixed_with"),
    *("shows_meanings", "refuses_meanings", "clue_seconds", "guess_seconds", "needs_majority"),
    *("has_chat", "has_filter", "needs_admission"),
)


@transaction.atomic
def event_create(
    player: Player,
    nickname: str,
    *,
    rounds: int = USUAL_ROUNDS,
    minutes: int = USUAL_MINUTES,
    to_play: bool = False,
    name: str = "",
    **settings: Any,
) -> Room:
    """`settings` are fields of its hall, and must name a game."""
    for_a_class = {"has_chat": False, "has_filter": True}
    room = room_with_new_code(kind=RoomKind.HALL, used_at=timezone.now(), **for_a_class | settings)
    Event.objects.create(hall=room, rounds=rounds, minutes=minutes)
    with room_locked(room.pk) as hall:
        room_rename(hall, name)
        member_join(hall, player, nickname, to_play=to_play)
    return hall.room


def event_repeat(event: Event, player: Player, nickname: str, *, to_play: bool) -> Room:
    """A new event with this one's settings and words. This one keeps its people and its report."""
    settings = {name: getattr(event.hall, name) for name in _SETTINGS_KEPT}
    return event_create(
        player, nickname, rounds=event.rounds, minutes=event.minutes, to_play=to_play, **settings
    )


@transaction.atomic
def event_delete(room: Room) -> None:
    """With its tables, and all that was done or said in it."""
    halls = Room.objects.filter(pk=room.pk, kind=RoomKind.HALL)
    list(halls.select_for_update().values_list("pk"))
    list(Room.objects.filter(hall__in=halls).select_for_update().order_by("pk").values_list("pk"))
    halls.delete()
    CustomPack.objects.filter(pk=room.custom_pack_id or 0, owner=None, rooms=None).delete()


def room_split(locked: LockedRoom) -> None:
    """Its members go straight to their tables."""
    if locked.is_playing:
        raise Refusal("in_play", phrase("Finish this match first."))
    if locked.room.is_slow:
        raise Refusal("not_allowed", phrase("A slow room can't split into tables."))
    match_clear(locked)
    locked.update_room(kind=RoomKind.SPLIT)
    minutes = max(USUAL_MINUTES, locked.room.spec.minutes)
    Event.objects.create(hall=locked.room, rounds=USUAL_ROUNDS, minutes=minutes)
    round_start(LockedEvent(locked), after=0)


def room_reunite(locked: LockedEvent) -> None:
    """The tables' finished matches stay in its history and its league."""
    if locked.event.stage == Event.Stage.PLAYING:
        round_end(locked)
    if locked.event.is_in_a_round:
        round_close(locked)
    locked.event.delete()
    locked.hall.update_room(kind=RoomKind.PRIVATE)
    locked.hall.wake_at(None)
