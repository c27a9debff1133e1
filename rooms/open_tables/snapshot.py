"""What an open table adds to a room's views."""

from rooms.hooks import Views
from rooms.locked_room import LockedRoom
from rooms.open_tables.conduct import why_no_pause
from rooms.open_tables.people import (
    FEWEST_VOTES,
    blocks_among,
    people_needed,
    pool_of,
    strangers_at,
    voters_against,
    votes_needed,
)
from rooms.open_tables.regrouping import may_go_private
from rooms.open_tables.speech import PHRASES, REACTIONS


def views_amend(locked: LockedRoom, views: Views) -> None:
    table, strangers, pool = locked.room.open_table, strangers_at(locked), pool_of(locked)
    needed = people_needed(locked)
    views.room |= {"takeover_at": None, "deals": []}
    views.room["open_table"] = {
        "deals_at": table.deals_at.timestamp() if table.deals_at and not needed else None,
        "people_needed": needed,
        "bots_fill_in": pool.has_bots and not pool.is_slow,
        "offers_bot": table.offers_bot,
        "ready": [each.member.number for each in strangers if each.is_ready],
        "together": [each.member.number for each in strangers if each.wants_private_room],
        "votes_needed": votes_needed(locked) if len(strangers) > FEWEST_VOTES else None,
        "votes": {str(each.member.number): len(voters_against(locked, each)) for each in strangers},
        "phrases": [*map(str, PHRASES), *REACTIONS],
    }
    blocks = blocks_among([*locked.members, *(each.member for each in locked.participants)])
    invited = may_go_private(locked)
    for stranger in strangers:
        me = stranger.member
        views.you[me]["can_sit"] = []
        views.you[me]["open_table"] = {
            "blocked": [blocked.number for blocker, blocked in blocks if blocker == me],
            "voted_out": [
                each.member.number for each in strangers if me.number in each.votes_against
            ],
            "missed_turns": stranger.missed_turns,
            "may_pause": pool.is_slow and not why_no_pause(locked, stranger),
            "may_go_private": stranger in invited,
        }
