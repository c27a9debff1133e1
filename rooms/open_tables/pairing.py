"""Who sits at which table. It is pure, so that the simulation decides as the site does."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.rules.engine import Place, Spec

MOST_IN_A_PLACE = 2
# In one pool. The rest of a network's visitors play with each other, at tables reserved for it.
MOST_TABLES_A_NETWORK = 3


@dataclass(frozen=True)
class Party:
    """A visitor, or the people of a table that has thinned out."""

    players: frozenset[int]
    networks: tuple[str, ...]  # One for each person.
    avoids: frozenset[int] = frozenset()  # Whom they blocked or voted out, or who blocked them.
    is_from_a_crowd: bool = False  # Their network has its share of the tables already.


@dataclass(frozen=True)
class Table:
    key: int  # Older tables have lower ones.
    rank: int
    free_seats: int
    players: frozenset[int]
    networks: tuple[str, ...]
    is_reserved: bool = False


def most_in(place: Place) -> int:
    return place.maximum or MOST_IN_A_PLACE


def capacity(spec: Spec) -> int:
    return sum(map(most_in, spec.places))


def is_thin(spec: Spec, people: int) -> bool:
    return people < spec.fewest_players


def rank_of(people: int, *, is_held_up: bool) -> int:
    """First a table that can't play until someone comes, the fullest. Then the loneliest."""
    return -people if is_held_up else people


def choose_table(spec: Spec, party: Party, tables: Iterable[Table]) -> Table | None:
    """None if the party must have a table of its own."""
    suitable = (table for table in tables if may_join(spec, party, table))
    return min(suitable, key=lambda table: (table.rank, table.key), default=None)


def may_join(spec: Spec, party: Party, table: Table) -> bool:
    if table.free_seats < len(party.networks) or table.players & (party.avoids | party.players):
        return False
    networks = (*table.networks, *party.networks)
    if len(set(networks)) == 1:
        return True
    if table.is_reserved or party.is_from_a_crowd:
        return False
    return all(2 * networks.count(each) <= capacity(spec) for each in party.networks)
