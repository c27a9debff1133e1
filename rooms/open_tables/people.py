"""Questions about the people at a locked table."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Q

from rooms.locked_room import LockedRoom
from rooms.models import Alias, Block, Member, Stranger
from rooms.open_tables.pools import Pool

FEWEST_VOTES = 2


def pool_of(locked: LockedRoom) -> Pool:
    return Pool.load(locked.room.open_table.pool)


def strangers_at(locked: LockedRoom) -> list[Stranger]:
    """Those who are at the table now, each with the Member that `locked` holds."""
    stays, present = locked.room.open_table.stays, []
    for member in locked.members:
        if stranger := stays.get(member.pk):
            stranger.member = member
            present.append(stranger)
    return present


def stranger_for(locked: LockedRoom, member: Member) -> Stranger:
    return locked.room.open_table.stays[member.pk]


def is_there(locked: LockedRoom, stranger: Stranger) -> bool:
    """Someone who has just been seated is on their way. In a slow game, away is normal."""
    return not (stranger.has_connected and locked.is_missing(stranger.member))


def away_since(locked: LockedRoom, member: Member) -> datetime:
    """After a restart everyone has been away, so the first one back starts the others' time."""
    return max(member.seen_at, locked.room.open_table.attended_since or member.seen_at)


def is_a_seat_empty(locked: LockedRoom) -> bool:
    taken = set(locked.lineup.values())
    return locked.is_playing and any(place.key not in taken for place in locked.room.spec.places)


def players_of(strangers: list[Stranger]) -> frozenset[int]:
    """A member whose merge waits for the match to end has its player by an alias."""
    own = frozenset(each.member.player_id for each in strangers if each.member.player_id)
    merging = [each.member for each in strangers if not each.member.player_id]
    if not merging:  # Pairing asks this of every table on its shortlist.
        return own
    return own.union(Alias.objects.filter(member__in=merging).values_list("player", flat=True))


def avoided_by(players: frozenset[int]) -> frozenset[int]:
    blocks = Block.objects.filter(Q(blocker__in=players) | Q(blocked__in=players))
    return frozenset().union(*blocks.values_list("blocker", "blocked")) - players


def blocks_among(people: Iterable[Member]) -> list[tuple[Member, Member]]:
    """Each with the blocker first."""
    members = {each.player_id: each for each in people if each.player_id}
    if len(members) < 2:
        return []
    blocks = Block.objects.filter(blocker__in=members, blocked__in=members).order_by("pk")
    return [
        (members[one], members[other]) for one, other in blocks.values_list("blocker", "blocked")
    ]


def votes_needed(locked: LockedRoom) -> int:
    """Most of the other people."""
    return max(FEWEST_VOTES, (len(strangers_at(locked)) - 1) // 2 + 1)


def voters_against(locked: LockedRoom, stranger: Stranger) -> list[int]:
    return [each.number for each in locked.members if each.number in stranger.votes_against]


def played_last_match(locked: LockedRoom) -> list[Stranger]:
    """While its result is showing."""
    if locked.is_playing:
        return []
    return [each for each in strangers_at(locked) if locked.seats_held_by(each.member)]


def people_needed(locked: LockedRoom) -> int:
    """Before a match can be dealt."""
    pool = pool_of(locked)
    if locked.is_playing or pool.is_slow or pool.has_bots:
        return 0
    return max(0, pool.spec.fewest_players - len(strangers_at(locked)))
