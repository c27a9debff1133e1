"""Who sits where before a match. A lineup maps each player to the key of a place."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from functools import reduce

from games.phrases import phrase
from games.rules.engine import Place, Refusal


def check_lineup(places: Sequence[Place], lineup: Mapping[int, str]) -> None:
    taken = Counter(lineup.values())
    if short := [place.rule for place in places if taken[place.key] < place.minimum]:
        raise Refusal("not_ready", reduce(_in_a_row, dict.fromkeys(short)))


def _in_a_row(first: str, second: str) -> str:
    # Translators: two whole sentences, one after the other.
    return phrase("%(first)s %(second)s", first=first, second=second)


def neediest_place(places: Sequence[Place], lineup: Mapping[int, str]) -> Place | None:
    """Where the next player is of most use: a place that is short, else the emptiest."""
    taken = Counter(lineup.values())
    with_room = [
        place for place in places if taken[place.key] != place.maximum and not place.is_by_choice
    ]
    return min(
        with_room,
        key=lambda place: (taken[place.key] >= place.minimum, taken[place.key]),
        default=None,
    )


def regroup(
    places: Sequence[Place],
    lineup: Mapping[int, str],
    leavers: Collection[int],
    newcomers: Sequence[int],
) -> dict[int, str]:
    """Seat the newcomers who fit. A gap that a leaver still leaves goes to a spare player."""
    seated = {player: key for player, key in lineup.items() if player not in leavers}
    for player in newcomers:
        if place := neediest_place(places, seated):
            seated[player] = place.key

    named = {place.key: place for place in places}
    for gap in (named[lineup[player]] for player in leavers if player in lineup):
        taken = Counter(seated.values())
        spares = {
            each: named[key] for each, key in seated.items() if taken[key] > named[key].minimum
        }
        teammates = [each for each, place in spares.items() if place.team == gap.team]
        if spares and taken[gap.key] < gap.minimum:
            seated[max(teammates or spares)] = gap.key
    return seated


def seat_everyone(places: Sequence[Place], teams: Mapping[int, str]) -> dict[int, str]:
    """Seat as many players as fit, in order, keeping each on their team where there is room."""
    lineup: dict[int, str] = {}
    for player, team in teams.items():
        if team and (place := neediest_place([p for p in places if p.team == team], lineup)):
            lineup[player] = place.key
    for player in teams:
        if player not in lineup and (place := neediest_place(places, lineup)):
            lineup[player] = place.key
    return lineup
