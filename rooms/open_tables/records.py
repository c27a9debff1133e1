"""What open tables hold about a player: merging it, downloading it, and clearing it away."""

from datetime import timedelta

from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import Player
from games.rules.engine import Json
from rooms.models import Block, Report, Room, RoomKind, SeatAlert, Stranger, Strike
from rooms.open_tables.alerts import REQUEST_LIFETIME
from rooms.open_tables.conduct import STRIKES_COUNT_FOR

# For its recaps, and for the operator's count of who came back within a week.
KEEP_EMPTY_TABLES = timedelta(days=8)


def strangers_merge(guest: Player, player: Player) -> None:
    """Signing in sheds no block and no wait."""
    guest.strikes.update(player=player)
    made = guest.blocks.exclude(blocked=player)
    made.exclude(blocked__in=player.blocks.values("blocked")).update(blocker=player)
    against = guest.blocks_against.exclude(blocker=player)
    against.exclude(blocker__in=player.blocks_against.values("blocker")).update(blocked=player)
    if not SeatAlert.objects.filter(player=player).exists():
        SeatAlert.objects.filter(player=guest).update(player=player)


def strangers_export(player: Player) -> Json:
    """It does not say whom they blocked, or who blocked them: that is about someone else."""
    strikes = player.strikes.order_by("pk").values("given_at", "was_removed")
    return {
        "blocks_made": list(Block.objects.filter(blocker=player).values_list("made_at", flat=True)),
        "matches_left": list(strikes),
        "alert_request": SeatAlert.objects.filter(player=player)
        .values("language", "asked_at")
        .first(),
    }


def tables_prune() -> int:
    """Nobody can join an empty table. One with a report is kept until the operator has read it."""
    now = timezone.now()
    Strike.objects.filter(given_at__lt=now - STRIKES_COUNT_FOR).delete()
    SeatAlert.objects.filter(asked_at__lt=now - REQUEST_LIFETIME).delete()
    finished = Room.objects.filter(
        ~Exists(Stranger.objects.filter(table=OuterRef("pk"))),
        ~Exists(Report.objects.filter(room=OuterRef("pk"), is_settled=False)),
        kind=RoomKind.OPEN,
        used_at__lt=now - KEEP_EMPTY_TABLES,
    )
    keys = list(finished.values_list("pk", flat=True))
    for key in keys:
        Room.objects.filter(pk=key).delete()
    return len(keys)
