"""Questions about all the open tables. Each is answered from an index."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Count, Q, QuerySet, Sum

from accounts.models import Player
from rooms.models import Alias, Member, OpenTable, Stranger
from rooms.open_tables.pairing import MOST_TABLES_A_NETWORK, Party, Table
from rooms.open_tables.people import players_of
from rooms.open_tables.pools import Pool, pools_in

# If a party can join none of the best, it starts a table.
SHORTLIST = 12


@dataclass(frozen=True)
class Offer:
    pool: Pool
    online: int = 0  # People, at any of its tables.
    with_room: int = 0  # Tables that have someone online, and a free seat.
    waiting: int = 0  # Slow games that need a partner.


def offers_for(player: Player | None, language: str) -> list[Offer]:
    """Nobody is counted as company for themselves."""
    *live, slow = pools_in(language)
    own = seats_of(player).values("table") if player else Stranger.objects.none().values("table")
    has_room = Q(free_seats__gt=0, reserved_for="")
    attended = OpenTable.objects.filter(pool__in=[pool.key for pool in live], people_online__gt=0)
    counts = attended.values("pool").annotate(
        online=Sum("people_online"), with_room=Count("pk", filter=has_room & ~Q(pk__in=own))
    )
    by_pool = {each["pool"]: (each["online"], each["with_room"]) for each in counts}
    waiting = OpenTable.objects.filter(has_room, pool=slow.key, rank__lt=0).exclude(pk__in=own)
    return [
        *(Offer(pool, *by_pool.get(pool.key, ())) for pool in live),
        Offer(slow, waiting=waiting.count()),
    ]


def best_pool(player: Player, language: str) -> Pool:
    """For a visitor who names no game: their own, where someone is, or what begins soonest."""
    pools = [each for each in pools_in(language) if each.language == language and not each.is_slow]
    own = set(seats_of(player).values_list("table__pool", flat=True))
    free = OpenTable.objects.filter(reserved_for="", free_seats__gt=0)

    def appeal(pool: Pool) -> tuple[bool, bool, int]:
        others_needed = 0 if pool.has_bots else pool.spec.fewest_players - 1
        return pool.key in own, free.filter(pool=pool.key).exists(), -others_needed

    return max(pools, key=appeal)


def seats_of(player: Player) -> QuerySet[Stranger]:
    """With any that this browser took as a guest, while its merge waits for the match to end."""
    theirs = Q(member__player=player)
    if player.former_guest_id is not None:
        guest = Alias.objects.filter(player=player, guest_id=player.former_guest_id)
        own = Member.objects.filter(player=player).values("pk")
        theirs = Q(member__in=own.union(guest.values("member")))
    return Stranger.objects.filter(theirs, table__isnull=False)


def has_its_share(pool: Pool, network: str) -> bool:
    seats = Stranger.objects.filter(network=network, table__pool=pool.key, table__reserved_for="")
    tables = seats.filter(table__isnull=False).values("table").distinct()
    return tables[:MOST_TABLES_A_NETWORK].count() == MOST_TABLES_A_NETWORK


def shortlist(pool: Pool, party: Party, without: Collection[int]) -> list[Table]:
    """The best tables that are open to all, and the best that are reserved for its network."""
    removed = Member.objects.filter(player__in=party.players, status=Member.Status.KICKED)
    free = OpenTable.objects.filter(pool=pool.key, free_seats__gt=0).order_by("rank", "room")
    free = free.filter(free_seats__gte=len(party.networks)).exclude(pk__in=without)
    free = free.exclude(pk__in=removed.values("room"))
    rows = [
        row for who in ("", party.networks[0]) for row in free.filter(reserved_for=who)[:SHORTLIST]
    ]
    seated = defaultdict(list)
    for stranger in Stranger.objects.filter(table__in=rows).select_related("member"):
        seated[stranger.table_id].append(stranger)
    return [as_table(row, seated[row.pk]) for row in rows]


def as_table(row: OpenTable, strangers: list[Stranger]) -> Table:
    networks = tuple(each.network for each in strangers)
    return Table(
        row.pk, row.rank, row.free_seats, players_of(strangers), networks, bool(row.reserved_for)
    )
