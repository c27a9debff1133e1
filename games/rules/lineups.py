"""Who sits where before a match. A lineup maps each player to the key of a place."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

from games.phrases import phrase
from games.rules.engine import Place, Refusal

NEXT, PASS = "next", "pass"


@dataclass(frozen=True, slots=True)
class Standing:
    """How strong a person's claim to a turn is."""

    waits_from: int = 0  # The lower, the longer they have waited to lead their team.
    sat_out: int = 0  # How many matches they have had no seat in.
    wish: str = ""

    @property
    def reluctance(self) -> int:
        return (NEXT, "", PASS).index(self.wish)


People = Mapping[int, Standing]
"""The people who are there and want to play, whether or not they have a place."""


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


def holder_of(lineup: Mapping[int, str], place: Place) -> int | None:
    return next((player for player, key in lineup.items() if key == place.key), None)


def waiting_list(lineup: Mapping[int, str], people: People) -> list[int]:
    """Those with no place, in the order in which they should get one."""
    waiting = (each for each in people if each not in lineup)
    return sorted(waiting, key=lambda each: (people[each].reluctance, -people[each].sat_out, each))


def relieve(lineup: Mapping[int, str], leavers: Sequence[int], people: People) -> dict[int, str]:
    """The leavers give up their places, in order, for as long as someone is waiting for one."""
    seated = dict(lineup)
    willing = (each for each in waiting_list(lineup, people) if people[each].wish != PASS)
    for leaver, newcomer in zip(leavers, willing, strict=False):
        seated[newcomer] = seated.pop(leaver)
    return seated


def rotate(
    places: Sequence[Place], lineup: Mapping[int, str], people: People, bots: Collection[int] = ()
) -> dict[int, str]:
    """The lineup for the next match. A seated player who is in neither group is away."""

    def claim_to_stay(player: int) -> tuple[int, ...]:
        if player not in people:
            return 0, player not in bots, -player
        return 1, -people[player].reluctance, people[player].sat_out, -player

    willing = [each for each in waiting_list(lineup, people) if people[each].wish != PASS]
    seated = regroup(places, lineup, (), willing)
    seated = relieve(seated, sorted(lineup, key=claim_to_stay), people)
    for lead in (place for place in places if place.is_lead):
        if holder_of(seated, lead) not in bots:
            seated = pass_lead(seated, lead, line_for(lead, places, seated, people))
    return seated


def leads_by_claim(
    places: Sequence[Place], lineup: Mapping[int, str], people: People, *, keeps_teams: bool
) -> dict[int, str]:
    """In a fresh lineup, a lead changes places with whoever has a stronger claim to the turn."""
    seated, named = dict(lineup), {place.key: place for place in places}

    def claim(player: int) -> tuple[int, int]:
        return people[player].reluctance, people[player].waits_from

    for lead in (place for place in places if place.is_lead):
        holder = holder_of(seated, lead)
        if holder is None or holder not in people:
            continue
        stronger = (
            each
            for each, key in seated.items()
            if each in people and not named[key].is_lead and claim(each) < claim(holder)
            if named[key].team == lead.team or not keeps_teams
        )
        seated = pass_lead(seated, lead, sorted(stronger, key=claim))
    return seated


def line_for(
    lead: Place, places: Sequence[Place], lineup: Mapping[int, str], people: People
) -> list[int]:
    """The people on its team, in the order in which they should lead."""
    keys = {place.key for place in places if place.team == lead.team}

    def turn(player: int) -> tuple[int, ...]:
        standing, is_leading = people[player], lineup[player] == lead.key
        return standing.reluctance, standing.waits_from, is_leading, player

    return sorted((each for each in people if lineup.get(each) in keys), key=turn)


def pass_lead(lineup: Mapping[int, str], lead: Place, line: Sequence[int]) -> dict[int, str]:
    """The first in line changes places with whoever leads."""
    holder = holder_of(lineup, lead)
    if holder is None or not line:
        return dict(lineup)
    return {**lineup, holder: lineup[line[0]], line[0]: lead.key}
