"""Questions about rooms. Nothing here writes."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet

from accounts.models import Player
from games.bots.players import why_bots_cannot_play
from games.phrases import phrase
from games.rules.engine import Json, Refusal
from games.rules.lineups import check_lineup
from games.rules.teams import TEAMS
from games.words.names import look_alike
from rooms import db
from rooms.locked_room import LockedRoom
from rooms.models import GROUP_KINDS, Match, Member, Room
from rooms.models.chat import ROOM_CHANNEL
from rooms.models.room import NAMELESS
from rooms.packs import room_pack
from rooms.selectors.bans import why_wait
from rooms.selectors.rows import one_or_none

# A reload or a short sleep does not cost the host their role.
HOST_GRACE = timedelta(seconds=60)
# Nor does a slow game's, but a room must outlast a host who never comes back.
SLOW_HOST_GRACE = timedelta(days=14)
NAMES_REMEMBERED = 48
BANNED = phrase("You have been banned from this site.")


def public_rooms() -> QuerySet[Room]:
    return Room.objects.filter(kind__in=GROUP_KINDS, is_closed=False).defer("memory")


def public_room(code: str) -> Room | None:
    """Never an event's table, which is reached only by way of its hall."""
    return one_or_none(public_rooms().filter(code=code, hall=None))


def membership(code: str, player: Player | None) -> Member | None:
    if player is None or player.is_banned:
        return None
    if (
        player.former_guest_id is None
        and (own := db.own_member(code, player.pk))
        and own.is_present
    ):
        return own  # As for nearly everyone.
    member = member_for(Member.objects.filter(room__code=code, room__is_closed=False), player)
    return member if member and member.is_present else None


def member_for(members: QuerySet[Member], player: Player) -> Member | None:
    """Whom this browser plays as among a room's members, or would be if it joined again."""
    if alias := alias_in_play(members, player):
        return alias
    own = one_or_none(members.filter(player=player))
    if own and own.is_present:
        return own
    return members.filter(claims__player=player, status=Member.Status.PRESENT).first() or own


def alias_in_play(members: QuerySet[Member], player: Player) -> Member | None:
    """Who this session was as a guest, while its merge waits for the match to end."""
    if player.former_guest_id is None:
        return None
    return members.filter(alias__player=player, alias__guest_id=player.former_guest_id).first()


def namesake_who_left(room: Room, name: str) -> Member | None:
    """Or was removed, as a host does to free the name of someone whose phone has died."""
    for status in Member.Status.LEFT, Member.Status.KICKED:  # Apart, each is read from its index.
        gone = room.members.filter(status=status, bot="").order_by("-seen_at")
        latest = gone.values_list("pk", "name", "is_screen")[:NAMES_REMEMBERED]
        for key, earlier, is_screen in latest:
            if not is_screen and earlier != NAMELESS and look_alike(earlier, name):
                return room.members.get(pk=key)
    return None


def why_turned_away(room: Room, player: Player | None) -> str:
    if player and (reason := why_barred(room, player)):
        return reason
    return phrase("This room is locked. Ask its host to unlock it.") if room.is_locked else ""


def why_barred(room: Room, player: Player) -> str:
    if player.is_banned:
        return BANNED
    kicked = room.members.filter(status=Member.Status.KICKED)
    own = kicked.filter(Q(player=player) | Q(claims__player=player))
    if own.exists() or alias_in_play(kicked, player):
        return phrase("The host removed you from this room.")
    return why_wait(room, player)


def match_history(room: Room) -> QuerySet[Match]:
    ended = room.matches.exclude(ended_at=None).defer("state").order_by("-number")
    return ended.prefetch_related("series", "abandoned_by", "participants__member")


def check_ready(locked: LockedRoom, lineup: Mapping[int, str] | None = None) -> None:
    """Raise a Refusal if the next match can't be dealt, to this lineup or else the lobby's."""
    room = locked.room
    pack = room_pack(room)
    room.engine.check_pack(pack)
    has_bots = any(member.bot for member in locked.members)
    if has_bots and (reason := why_bots_cannot_play(room.game, pack)):
        raise Refusal("no_bots", reason)
    check_lineup(room.spec.places, locked.lineup if lineup is None else lineup)


def matches_played(room: Room) -> int:
    return room.match.number if room.match else db.last_match(room)[0]


def was_last_match_abandoned(room: Room) -> bool:
    return db.last_match(room)[1]


def series_score(room: Room) -> Json | None:
    """The series under way, or the one just won, until the next begins or is set up anew."""
    if room.series_target is None:
        return None
    series = room.series.order_by("number").last()
    if series is None or (
        series.ended_at and (not series.winner or series.target != room.series_target)
    ):
        return {"target": room.series_target, "wins": dict.fromkeys(TEAMS, 0), "winner": ""}
    return {"target": series.target, "wins": series.wins(), "winner": series.winner}


def takeover_time(locked: LockedRoom) -> datetime | None:
    """From when another member may become host; None while the host is online."""
    host = next((each for each in locked.members if each.pk == locked.room.host_id), None)
    if host is None:
        return locked.room.created_at
    grace = SLOW_HOST_GRACE if locked.room.is_slow else HOST_GRACE
    return None if host.is_online else host.seen_at + grace


def chat_channels(locked: LockedRoom, seat: str) -> list[str]:
    """Where a seat may write."""
    if locked.game and not locked.game.may_chat(seat):
        return []
    private = locked.private_chat(seat)
    return [ROOM_CHANNEL, private] if private else [ROOM_CHANNEL]
