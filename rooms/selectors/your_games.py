"""A player's rooms, as the home page lists them, and how many wait for their move."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from django.db.models import OuterRef, Q, QuerySet, Subquery

from accounts.models import Player
from games.phrases import listed, phrase
from games.rules.engine import Json
from rooms.models import GROUP_KINDS, Match, Member, Participant, Room
from rooms.selectors.identities import places_of
from rooms.selectors.rooms import series_score

ROOMS_LISTED = 30
_IS_PLAYING = Q(room__match__isnull=False, room__match__ended_at=None)


@dataclass(frozen=True)
class MyRoom:
    room: Room
    series: Json | None
    is_my_turn: bool
    standing: str = ""  # Whom the match waits for, or how the last one ended.
    result: str = ""  # The player's own, in that one.

    @property
    def is_playing(self) -> bool:
        return self.room.match is not None and self.room.match.ended_at is None

    @property
    def is_paused(self) -> bool:
        match = self.room.match
        if match is None or match.ended_at:
            return False
        return match.is_stopped or match.interruption == Match.Interruption.TIMEOUTS

    @property
    def deadline(self) -> datetime | None:
        """`due_at` is a bot's time to move while it has one, or the end of a pause."""
        match = self.room.match
        return self.room.due_at if match and not (match.bots_due_at or self.is_paused) else None


def rooms_of(player: Player) -> list[MyRoom]:
    """Every running match, those that wait for the player first, then the rooms used last."""
    rooms = [*_running(player), *_idle(player)]
    waiting = (each for each in rooms if each.is_my_turn)
    by_urgency = sorted(waiting, key=lambda each: (each.deadline is None, each.deadline))
    return [*by_urgency, *(each for each in rooms if not each.is_my_turn)]


def turns_waiting(player: Player) -> int:
    return sum(map(_is_awaited, _places(player).filter(_IS_PLAYING)))


def _places(player: Player) -> QuerySet[Member]:
    return (
        places_of(player.pk)
        .filter(status=Member.Status.PRESENT, is_screen=False)
        .filter(room__kind__in=GROUP_KINDS, room__is_closed=False, room__hall=None)
        .select_related("room__match")
        .defer("room__memory", "room__match__state")
        .order_by("-room__used_at")
    )


def _running(player: Player) -> list[MyRoom]:
    places = list(_places(player).filter(_IS_PLAYING))
    awaited = _names_awaited([each.room for each in places])
    rooms = []
    for each in places:
        is_my_turn, names = _is_awaited(each), awaited[each.room_id]
        is_told = names and not is_my_turn
        standing = phrase("Waiting for %(names)s", names=listed(names)) if is_told else ""
        if each.room.is_open_table and not names:
            standing = phrase("Waiting for a partner")
        rooms.append(MyRoom(each.room, series_score(each.room), is_my_turn, standing))
    return rooms


def _names_awaited(rooms: list[Room]) -> defaultdict[int, list[str]]:
    """By room."""
    on_turn = {room.pk: room.match.waiting_for for room in rooms if room.match}
    present = Member.objects.filter(room__in=on_turn, status=Member.Status.PRESENT)
    names = defaultdict(list)
    for room_id, seat, name in present.order_by("number").values_list("room", "seat", "name"):
        if seat in on_turn[room_id]:
            names[room_id].append(name)
    return names


def _is_awaited(owner: Member) -> bool:
    if (match := owner.room.match) is None or not match.waiting_for:
        return False
    if owner.seat in match.waiting_for:
        return True
    return match.shares_devices and owner.companions.filter(seat__in=match.waiting_for).exists()


def _idle(player: Player) -> list[MyRoom]:
    places = list(_places(player).exclude(_IS_PLAYING)[:ROOMS_LISTED])
    last = Match.objects.filter(room=OuterRef("pk")).order_by("-number").values("pk")[:1]
    latest = Room.objects.filter(pk__in=[each.room_id for each in places]).values_list(
        Subquery(last)
    )
    matches = Match.objects.filter(pk__in=latest).defer("state")
    by_room = {match.room_id: match for match in matches}
    counted = Participant.objects.filter(match__in=by_room.values(), member__in=places)
    results = {each.member_id: each.get_result_display() for each in counted.exclude(result="")}
    return [
        MyRoom(
            each.room,
            series_score(each.room),
            is_my_turn=False,
            standing=_ending(by_room.get(each.room_id)),
            result=results.get(each.pk, ""),
        )
        for each in places
    ]


def _ending(match: Match | None) -> str:
    if match is None:
        return ""
    return phrase("The last match was abandoned.") if match.is_abandoned else match.ending
