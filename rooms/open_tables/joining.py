"""A visitor asks for a table, and gets exactly one seat.

Each try is a transaction that locks the player, the pool and one room, in that order. Nothing
that holds a room waits for a player or a pool, so these can't deadlock.
"""

from django.db import transaction

from accounts.models import Player
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Member, PairingLock, Room, Stranger
from rooms.open_tables.alerts import seat_alerts_send
from rooms.open_tables.conduct import check_may_play
from rooms.open_tables.pairing import Party, choose_table, may_join
from rooms.open_tables.people import avoided_by, strangers_at
from rooms.open_tables.pools import Pool
from rooms.open_tables.seating import seats_fill, seats_open_to
from rooms.open_tables.selectors import as_table, has_its_share, seats_of, shortlist
from rooms.open_tables.tables import stranger_add, table_create
from rooms.selectors.rooms import why_barred
from rooms.services.departures import member_depart
from rooms.services.locking import room_locked
from rooms.services.matches import match_deal

# At tables that turn out not to suit, before the visitor starts one.
MOST_TRIES = 4


def table_join(player: Player, pool: Pool, network: str) -> Room:
    """Asking again gives the same table. A player has one live seat, and a slow one a language."""
    if not seats_of(player).filter(table__pool=pool.key).exists():
        check_may_play(player)
    tried: set[int] = set()
    while True:
        with transaction.atomic():
            Player.objects.select_for_update(no_key=True).get(pk=player.pk)
            seats = {each.table.pool: each.member for each in _held(player) if each.table}
            if pool.key in seats:
                return seats[pool.key].room
            live = [member for key, member in seats.items() if not Pool.load(key).is_slow]
            if live and not pool.is_slow:
                _leave(live[0])
            elif room := _try_table(player, pool, network, tried):
                break
    seat_alerts_send(room, player)
    return room


def _held(player: Player) -> list[Stranger]:
    return list(seats_of(player).select_related("table", "member__room"))


def _leave(member: Member) -> None:
    with room_locked(member.room_id) as locked:
        if member in locked.members:
            member_depart(locked, locked.member(member.number), Member.Status.LEFT)


def _try_table(player: Player, pool: Pool, network: str, tried: set[int]) -> Room | None:
    PairingLock.objects.select_for_update().get_or_create(pool=pool.key)
    players = frozenset([player.pk])
    party = Party(players, (network,), avoided_by(players), has_its_share(pool, network))
    tables = shortlist(pool, party, without=tried) if len(tried) < MOST_TRIES else []
    table = choose_table(pool.spec, party, tables)
    if table is None:
        return _start_table(player, pool, network, is_reserved=party.is_from_a_crowd)
    tried.add(table.key)
    with room_locked(table.key) as locked:
        if not can_seat(locked, party) or why_barred(locked.room, player):
            return None
        stranger_add(locked, player, network)
    return locked.room


def can_seat(locked: LockedRoom, party: Party) -> bool:
    """Asked under the table's lock, since it may have changed after it was chosen."""
    room = locked.room
    if not may_join(room.spec, party, as_table(room.open_table, strangers_at(locked))):
        return False
    returning = room.members.filter(player__in=party.players) if locked.is_playing else ()
    return all(seats_open_to(locked, member) for member in returning)


def _start_table(player: Player, pool: Pool, network: str, *, is_reserved: bool) -> Room:
    room = table_create(pool, reserved_for=network if is_reserved else "")
    if reason := why_barred(room, player):
        raise Refusal("turned_away", reason)
    with room_locked(room.pk) as locked:
        stranger_add(locked, player, network)
        if pool.is_slow:
            seats_fill(locked)
            match_deal(locked)
    return locked.room
