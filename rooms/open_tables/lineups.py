"""Where people sit at an open table. The first two are partners, where a game has partners."""

from collections import Counter
from collections.abc import Mapping, Sequence

from games.rules.engine import Place
from rooms.open_tables.pairing import most_in


def lineup_with(
    places: Sequence[Place], lineup: Mapping[int, str], newcomers: Sequence[int]
) -> dict[int, str]:
    """Of people alone. Nobody stays as a spare while another place is short."""
    seated = dict(lineup)
    for player in newcomers:
        seated[player] = _next_place(places, seated).key
    minimum = {place.key: place.minimum for place in places}
    for player in sorted(seated, reverse=True):
        taken, wanted = Counter(seated.values()), _next_place(places, seated)
        if taken[seated[player]] > minimum[seated[player]] and taken[wanted.key] < wanted.minimum:
            seated[player] = wanted.key
    return seated


def _next_place(places: Sequence[Place], lineup: Mapping[int, str]) -> Place:
    taken = Counter(lineup.values())
    teams = {place.team for place in places if taken[place.key]}
    return min(
        places,
        key=lambda place: (
            taken[place.key] >= most_in(place),
            taken[place.key] >= place.minimum,
            place.team not in teams,
            place.is_lead,
        ),
    )
