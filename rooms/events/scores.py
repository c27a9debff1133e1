"""Each person's results, read from the matches' stored outcomes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from games.rules.engine import Json
from rooms.events.points import points_for
from rooms.events.selectors import finished_matches
from rooms.league.counting import same_people
from rooms.models import Event, Match, Member, Participant, Room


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
    """By person and round. Of two tables, the first that they played to its end counts."""
    scores: defaultdict[Member, dict[int, Score]] = defaultdict(dict)
    earned = [
        (has_stayed, match.table.round, people[number], score)
        for match in matches
        for number, has_stayed, score in _scores_of(match)
        if number in people
    ]
    for _, round_number, person, score in sorted(earned, key=lambda each: not each[0]):
        scores[person].setdefault(round_number, score)
    return scores


def _scores_of(match: Match) -> Iterator[tuple[int, bool, Score]]:
    """Each member's number, whether they stayed to the end, and their score.

    Whoever was sent to fill a seat on the other team scores with that team.
    """
    game, participants = match.engine.load(match.state), match.participants.all()
    if game.is_void:
        return
    last_seats = {each.member_id: each.seat for each in participants if each.is_final}
    for each in participants:
        if each.result and game.outcome:
            seat = last_seats.get(each.member_id, each.seat)
            result = Participant.Result.of(game.outcome, seat)
            score = Score(result, points_for(result, game.feats(seat)))
            yield each.member.number, each.member_id in last_seats, score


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


def has_new_numbers(event: Event, present: Iterable[Member]) -> bool:
    """Whether someone in the standings has since become another member, as by a claim."""
    gone = {each["member"] for each in event.standings} - {each.number for each in present}
    people = people_by_number(event.hall) if gone else {}
    return any(people[number].number != number for number in gone & people.keys())
