from django.db.models import QuerySet

from accounts.models import Player
from daily import days
from daily.models import ClueFlag
from games.rules.engine import Json

RECENT_DAYS = 7


def counted_flags() -> QuerySet[ClueFlag]:
    return ClueFlag.objects.filter(player__is_banned=False)


def recent_flags() -> QuerySet[ClueFlag]:
    return counted_flags().filter(board__gt=days.todays_number() - RECENT_DAYS)


def flags_export(player: Player) -> list[Json]:
    return [dict(each) for each in player.clue_flags.order_by("pk").values("board", "clue")]
