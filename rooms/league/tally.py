"""A season's running totals. A person is known by the lowest number that they have in the room."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from msgspec import Struct, field
from openskill.models import PlackettLuce

from rooms.league.results import PlayerResult, Result

FORM_LENGTH = 5
RATINGS_KEPT = 30
RUNS_KEPT = 5
MATCHES_TO_SETTLE = 5
FIRST_RATING, POINTS_A_UNIT = 1000, 20
# A team is as strong as its members' sum. With newcomers at 0, a larger team is no favourite.
MODEL = PlackettLuce(mu=0)


class Score(Struct):
    played: int = 0
    won: int = 0

    def add(self, result: str) -> None:
        self.played += 1
        self.won += result == Result.WON


class Person(Struct):
    total: Score = field(default_factory=Score)
    roles: dict[str, dict[str, Score]] = {}  # By game, then role.
    form: list[str] = []
    clues: int = 0
    cards: int = 0
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    ratings: list[tuple[int, int]] = []  # After each rated match, by its place among those.

    @property
    def rating(self) -> int | None:
        return self.ratings[-1][1] if self.ratings else None

    @property
    def is_provisional(self) -> bool:
        return 0 < len(self.ratings) < MATCHES_TO_SETTLE


class Run(Struct):
    """A game of Duet."""

    partners: list[int]
    agents: int
    turns: int
    slug: str


class Tally(Struct):
    through: int = 0  # The last match in it.
    same_as: dict[int, int] = {}  # For each of a person's other numbers, their lowest.
    merged: dict[int, int] = {}  # Those of them that came from merging players, and so are final.
    matches: int = 0
    rated: int = 0
    people: dict[int, Person] = {}
    pairs: dict[str, Score] = {}  # By two numbers and a space.
    runs: list[Run] = []

    def add(self, game: str, slug: str, results: Sequence[PlayerResult]) -> None:
        # In reverse, so that someone who played on two devices keeps their first seat.
        shown = {self.same_as.get(s.member, s.member): s for s in results[::-1] if not s.is_bot}
        if not shown:
            return
        self.matches += 1
        sides = defaultdict(list)
        for number, played in sorted(shown.items()):
            self._add_result(self.people.setdefault(number, Person()), game, played)
            sides[played.side].append(number)
        for played in (each for each in results if not each.is_bot):
            person = self.people[self.same_as.get(played.member, played.member)]
            person.clues += played.feats.get("clues", 0)
            person.cards += played.feats.get("cards", 0)
        for side in sides.values():
            for one, other in combinations(side, 2):
                self.pairs.setdefault(f"{one} {other}", Score()).add(shown[one].result)
        feats = results[0].feats
        if "agents" in feats and len(shown) > 1:
            self.runs.append(Run(sorted(shown), feats["agents"], feats["turns"], slug))
            self.runs = sorted(self.runs, key=lambda run: (-run.agents, run.turns))[:RUNS_KEPT]
        if len(sides) == 2 and not any(each.is_bot for each in results):
            teams = list(sides.values())
            self._rate(teams, [shown[team[0]].result != Result.WON for team in teams])

    def _add_result(self, person: Person, game: str, played: PlayerResult) -> None:
        person.total.add(played.result)
        person.roles.setdefault(game, {}).setdefault(played.role, Score()).add(played.result)
        person.form = [*person.form, played.result][-FORM_LENGTH:]

    def _rate(self, teams: list[list[int]], has_not_won: list[bool]) -> None:
        people = [[self.people[number] for number in team] for team in teams]
        before = [[MODEL.create_rating([each.mu, each.sigma]) for each in team] for team in people]
        after = MODEL.rate(before, ranks=[float(each) for each in has_not_won])
        self.rated += 1
        for team, ratings in zip(people, after, strict=True):
            for person, rating in zip(team, ratings, strict=True):
                person.mu, person.sigma = rating.mu, rating.sigma
                points = round(FIRST_RATING + POINTS_A_UNIT * rating.mu)
                person.ratings = [*person.ratings, (self.rated, points)][-RATINGS_KEPT:]
