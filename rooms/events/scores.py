"""Each person's results, read from the matches' stored outcomes."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from games.rules.engine import Json
from rooms.events.points import points_for
from rooms.events.selectors import finished_matches
from rooms.league.counting import same_people
from rooms.models import Event, Match, Member, Room


@dataclass(frozen=True)
class Score:
    result: str
    points: int


def people_by_number(hall: Room) -> dict[int, Member]:
    """For every number that a person has had here, the member that they go by now."""
    same_as = same_people(hall)
    everyone = hall.members.filter(bot="", is_screen=False).order_by("number")
    by_claim = sorted(everyone, key=lambda each: (each.is_present, bool(each.player_id)))
    latest = {same_as.get(each.number, each.number): each for each in by_claim}
    return {each.number: latest[same_as.get(each.number, each.number)] for each in everyone}


def scores_in(
    matches: Iterable[Match], people: Mapping[int, Member]
) -> defaultdict[Member, dict[int, Score]]:
    """By person and round. Someone who was moved scores once, at the table where they ended."""
    scores: defaultdict[Member, dict[int, Score]] = defaultdict(dict)
    for match in matches:
        game = match.engine.load(match.state)
        participants = match.participants.all()
        stayed = {each.member_id for each in participants if each.is_final}
        for each in participants:
            if not (each.result and (person := people.get(each.member.number))):
                continue
            if each.member_id in stayed or match.table.round not in scores[person]:
                points = points_for(each.result, game.feats(each.seat))
                scores[person][match.table.round] = Score(each.result, points)
    return scores


def standings_of(event: Event) -> list[Json]:
    matches = finished_matches(event).prefetch_related("participants__member")
    return [
        {
            "member": person.number,
            "points": sum(each.points for each in by_round.values()),
            "gained": by_round[event.round].points if event.round in by_round else 0,
        }
        for person, by_round in scores_in(matches, people_by_number(event.hall)).items()
    ]
