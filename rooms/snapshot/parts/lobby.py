"""What everyone may know of the next match."""

from collections import defaultdict
from collections.abc import Mapping

from games.rules.engine import Json, Refusal
from games.rules.lineups import holder_of
from rooms.locked_room import LockedRoom
from rooms.selectors.rooms import (
    check_ready,
)
from rooms.selectors.turns import (
    is_rotating,
    leads,
    lineup_expected,
    lineup_gathered,
    lineup_rotated,
    lineup_to_deal,
    new_leads,
    people_there,
    seated_but_away,
)
from rooms.snapshot.wire import for_people


def deals_on_offer(locked: LockedRoom) -> list[Json]:
    """First to those who are there. If that leaves anyone out, then to them as well."""
    away = seated_but_away(locked)
    return [_deal_entry(locked, without) for without in ([away, []] if away else [[]])]


def _deal_entry(locked: LockedRoom, without: list[int]) -> Json:
    lineup, gathered = lineup_to_deal(locked, without), lineup_gathered(locked, without)
    could_start = lineup != gathered and not why_not_ready(locked, gathered)
    stepping_up = new_leads(locked, gathered) if could_start else {}
    return {
        "without": without,
        "joining": sorted(lineup.keys() - locked.lineup.keys()),
        "stepping_up": [{"member": each, "seat": lead.key} for each, lead in stepping_up.items()],
        **for_people("not_ready", why_not_ready(locked, lineup)),
    }


def next_up(locked: LockedRoom) -> Json | None:
    """During a match, what its end will bring. In the lobby, what it has brought."""
    if not is_rotating(locked):
        return None
    people = people_there(locked)
    if locked.is_playing:
        lineup, before = lineup_rotated(locked), set(locked.lineup)
    else:
        lineup = locked.lineup
        before = {each.member.number for each in locked.participants} or set(lineup)
    holders = ((holder_of(lineup, lead), lead) for lead in leads(locked))
    return {
        "leads": [
            {"member": holder, "seat": lead.key, **for_people("label", lead.label)}
            for holder, lead in holders
            if holder in people
        ],
        "joining": sorted(lineup.keys() & people.keys() - before),
        "resting": sorted(people.keys() - lineup_expected(locked).keys()),
    }


def suggestions(locked: LockedRoom) -> dict[str, list[int]]:
    """By game, those who would like to play it next."""
    by_game = defaultdict(list)
    for member in locked.members:
        if member.suggestion:
            by_game[member.suggestion].append(member.number)
    return dict(by_game)


def why_not_ready(locked: LockedRoom, lineup: Mapping[int, str]) -> str:
    try:
        check_ready(locked, lineup)
    except Refusal as refusal:
        return refusal.reason
    return ""
