"""What everyone may know of the next match."""

from collections.abc import Mapping

from games.rules.engine import Json, Refusal
from rooms.locked_room import LockedRoom
from rooms.selectors.rooms import (
    check_ready,
    lineup_gathered,
)
from rooms.snapshot.wire import for_people


def deals_on_offer(locked: LockedRoom) -> list[Json]:
    """First to those who are there. If that leaves anyone out, then to them as well."""
    away = [each.number for each in locked.members if each.place and locked.is_missing(each)]
    return [_deal_entry(locked, without) for without in ([away, []] if away else [[]])]


def _deal_entry(locked: LockedRoom, without: list[int]) -> Json:
    lineup = lineup_gathered(locked, without)
    return {
        "without": without,
        "joining": sorted(lineup.keys() - locked.lineup.keys()),
        **for_people("not_ready", why_not_ready(locked, lineup)),
    }


def why_not_ready(locked: LockedRoom, lineup: Mapping[int, str]) -> str:
    try:
        check_ready(locked, lineup)
    except Refusal as refusal:
        return refusal.reason
    return ""
