"""How many tables a crowd needs, who sits at which, and in what place. These are pure."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, combinations
from math import ceil
from random import Random

from games.rules.engine import Place, Spec

Party = tuple[int, ...]
"""The people on one device, who must sit at one table."""
Meetings = Mapping[tuple[int, int], int]
"""How often two people have shared a table. The lower number comes first."""
Line = Mapping[int, int]
"""Each person's place in the line to lead a team. The lowest goes first, and many may tie."""

MOST_SWAPS_TRIED = 8000


def meetings_at(tables: Iterable[Iterable[int]]) -> Counter[tuple[int, int]]:
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def table_count(spec: Spec, people: int) -> int:
    """Enough for none to be over the game's best size, unless that would leave one too small."""
    return max(1, min(ceil(people / spec.table_size), people // spec.fewest_players))


def make_tables(
    spec: Spec, parties: Sequence[Party], line: Line, met: Meetings, rng: Random
) -> list[list[Party]]:
    """Those who are next to lead are spread out. Within that, few people meet again."""
    in_order = sorted(
        rng.sample(parties, len(parties)),
        key=lambda party: (-len(party), min(line[person] for person in party)),
    )
    count = table_count(spec, len(people_in(parties)))
    tables = _share_out(in_order, count)
    # Large parties can leave a table short.
    while count > 1 and min(len(people_in(table)) for table in tables) < spec.fewest_players:
        count -= 1
        tables = _share_out(in_order, count)
    _mix(tables, len(_leads(spec)), line, met, rng)
    return tables


def lineup_for(spec: Spec, parties: Sequence[Party], line: Line, rng: Random) -> dict[int, str]:
    """A table's places. Those who share a device are on one side, if the other can spare them."""
    parties = rng.sample(parties, len(parties))
    in_line = sorted(people_in(parties), key=line.__getitem__)
    leading = {person: lead.key for person, lead in zip(in_line, _leads(spec), strict=False)}
    rest = [tuple(person for person in party if person not in leading) for party in parties]
    lineup = with_parties(spec, leading, sorted(rest, key=len, reverse=True))
    if empty_places(spec, lineup):
        return with_parties(spec, leading, [(person,) for person in people_in(rest)])
    return lineup


def with_parties(spec: Spec, lineup: Mapping[int, str], parties: Iterable[Party]) -> dict[int, str]:
    """Each joins the emptiest place that is no lead's. A place for one can be shared."""
    seated, places = dict(lineup), [place for place in spec.places if not place.is_lead]
    for party in parties:
        taken = Counter(seated.values())
        place = min(places, key=lambda place: taken[place.key])
        room = None if place.maximum in (None, 1) else (place.maximum or 0) - taken[place.key]
        seated |= dict.fromkeys(party[:room], place.key)
    return seated


def empty_places(spec: Spec, lineup: Mapping[int, str]) -> list[str]:
    """A key for each player that the lineup lacks."""
    taken = Counter(lineup.values())
    return [place.key for place in spec.places for _ in range(place.minimum - taken[place.key])]


def people_in(parties: Iterable[Party]) -> list[int]:
    return list(chain.from_iterable(parties))


def _leads(spec: Spec) -> list[Place]:
    return [place for place in spec.places if place.is_lead]


def _share_out(parties: Sequence[Party], count: int) -> list[list[Party]]:
    tables: list[list[Party]] = [[] for _ in range(count)]
    sizes = [0] * count
    for party in parties:
        emptiest = sizes.index(min(sizes))
        tables[emptiest].append(party)
        sizes[emptiest] += len(party)
    return tables


def _mix(tables: list[list[Party]], leads: int, line: Line, met: Meetings, rng: Random) -> None:
    """Swap parties of one size at random, and keep each swap that makes things no worse."""

    def faults(table: list[Party]) -> tuple[int, int]:
        people = sorted(people_in(table))
        leading = sorted(line[person] for person in people)[:leads]
        out_of_turn = sum(max(0, place - last_in_turn) for place in leading)
        passed_over = sum(line[person] < last_in_turn for person in people)
        passed_over -= sum(place < last_in_turn for place in leading)
        repeats = sum(met.get(pair, 0) for pair in combinations(people, 2))
        return out_of_turn + passed_over, repeats

    places = sorted(line[person] for table in tables for person in people_in(table))
    last_in_turn = max(places[: leads * len(tables)], default=min(places))
    costs = [faults(table) for table in tables]
    for _ in range(MOST_SWAPS_TRIED if tables[1:] else 0):
        faulty = [index for index, cost in enumerate(costs) if any(cost)]
        if not faulty:
            return
        a, b = rng.choice(faulty), rng.randrange(len(tables))
        one, other = rng.choice(tables[a]), rng.choice(tables[b])
        if a == b or len(one) != len(other):
            continue
        new_a = [other if party == one else party for party in tables[a]]
        new_b = [one if party == other else party for party in tables[b]]
        cost_a, cost_b = faults(new_a), faults(new_b)
        if _total(cost_a, cost_b) <= _total(costs[a], costs[b]):
            tables[a], tables[b], costs[a], costs[b] = new_a, new_b, cost_a, cost_b


def _total(one: tuple[int, int], other: tuple[int, int]) -> tuple[int, int]:
    return one[0] + other[0], one[1] + other[1]
