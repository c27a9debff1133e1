"""What rooms hold about one player, for their profile and their download."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Expression, Min, Q, QuerySet
from django.urls import reverse

from accounts.models import Player
from games.rules.engine import Json
from games.rules.registry import GAMES
from rooms.models import GROUP_KINDS, Member, Message, Participant, Report, RoomKind
from rooms.selectors.addresses import first_code
from rooms.selectors.identities import members_of

Result = Participant.Result


@dataclass(frozen=True)
class Record:
    title: str
    played: int
    won: int
    lost: int
    drawn: int


def records_by_game(player: Player) -> list[Record]:
    """As in the league, someone who played one match on two devices keeps their first seat."""
    results = Participant.objects.filter(
        member__in=members_of(player), member__room__kind__in=GROUP_KINDS
    ).exclude(Q(result="") | Q(member__room__kind=RoomKind.OPEN))  # Those are soon deleted.
    firsts = results.values("match").annotate(first=Min("pk")).order_by().values("first")
    finished = Participant.objects.filter(pk__in=firsts)
    counts = {result: Count("pk", filter=Q(result=result)) for result in Result.values}
    rows = finished.values("match__game").annotate(played=Count("pk"), **counts).order_by()
    by_game = {row.pop("match__game"): row for row in map(dict, rows)}
    return [
        Record(engine.spec.title, **by_game[name])
        for name, engine in GAMES.items()
        if name in by_game
    ]


def rooms_export(player: Player) -> Json:
    """It lists what is theirs, and so holds no board, key or role, and nobody else's words."""
    members = members_of(player).filter(room__kind__in=GROUP_KINDS)
    named = members.annotate(first_code=first_code("room"))
    seats = Participant.objects.filter(member__in=members, match__ended_at__isnull=False)
    return {
        "rooms": [
            {
                "code": each.first_code,
                "name": each.room.name,
                "nickname": each.name,
                "status": each.status,
                "helper": each.is_helper,
                "muted": each.is_muted,
                "last_seen": each.seen_at,
            }
            for each in named.select_related("room").defer("room__memory").order_by("pk")
        ],
        "players_on_this_device": _rows(
            Member.objects.filter(device__in=members), room=first_code("room"), nickname="name"
        ),
        "rooms_claimed": _rows(player.claims.all(), room=first_code("room")),
        "asked_to_join": _rows(
            player.join_requests.all(), room=first_code("room"), nickname="name"
        ),
        "matches": _rows(
            seats,
            room=first_code("match__room"),
            number="match__number",
            game="match__game",
            ended="match__ended_at",
            summary="match__summary",
            seat="seat",
            result="result",
        ),
        "messages": _rows(
            Message.objects.filter(member__in=members),
            room=first_code("room"),
            channel="channel",
            text="text",
            sent="sent_at",
        ),
        "reports_filed": _rows(
            Report.objects.filter(reporter__in=members), room=first_code("room"), filed="filed_at"
        ),
        "packs": [
            {
                "name": each.name,
                "words": each.words,
                "meanings": each.meanings,
                "language": each.language,
                "link": each.slug and reverse("shared_list", args=[each.slug]),
                "created": each.created_at,
            }
            for each in player.packs.order_by("pk")
        ],
    }


def _rows(rows: QuerySet[Any], **columns: str | Expression) -> list[Json]:
    values = rows.order_by("pk").values_list(*columns.values())
    return [dict(zip(columns, row, strict=True)) for row in values]
