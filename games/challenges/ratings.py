"""How a go rates its solver, its clue and its giver, and when a clue has proved hopeless."""

from bisect import bisect
from typing import NamedTuple

from openskill.models import PlackettLuce

from games.challenges.rules import GREENS

_MODEL = PlackettLuce(mu=0)
FIRST_POINTS, POINTS_A_UNIT = 1000, 20
# A solver finds about three cards in four of a clue that is rated as they are.
_SOLVERS_START = 6
# Strong solvers flatter a giver, but by less than they outscore weak ones.
_SOLVERS_PART = 0.5

_LEVEL_WIDTH = 100
_LEVEL_EDGES = (850, 950, 1050, 1150)
LEVELS = range(len(_LEVEL_EDGES) + 1)

TRIAL_GOES = 10
# After so many goes, the share of its cards that a clue needs. Picking at random finds a fifth.
_LEAST_SHARES = {TRIAL_GOES: 0.35, 15: 0.4}
_DOUBTFUL_AFTER = 3


class Rating(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def points(self) -> int:
        return round(FIRST_POINTS + POINTS_A_UNIT * self.mu)

    @property
    def level(self) -> int:
        return bisect(_LEVEL_EDGES, self.points)

    def plus(self, points: float) -> "Rating":
        return Rating(self.mu + points / POINTS_A_UNIT, self.sigma)


def middle_of(level: int) -> Rating:
    return Rating().plus(_LEVEL_WIDTH * (level - Rating().level))


def levels_nearest(rating: Rating) -> list[int]:
    return sorted(LEVELS, key=lambda level: abs(middle_of(level).mu - rating.mu))


def solver_after(solver: Rating, clue: Rating, share: float) -> Rating:
    """`share` is the score over the clue's number."""
    return _after(solver, clue._replace(mu=clue.mu - _SOLVERS_START), share)


def clue_after(clue: Rating, solver: Rating, share: float) -> Rating:
    """A clue's rating is how hard it is."""
    return _after(clue, solver._replace(mu=solver.mu + _SOLVERS_START), 1 - share)


def giver_after(giver: Rating, solver: Rating, score: int) -> Rating:
    """A giver gains by each card that is found, so a clue for four can earn the most.

    Luck alone often finds one card, so finding none says no more about the clue than that does.
    """
    return _after(giver, solver._replace(mu=-_SOLVERS_PART * solver.mu), max(score, 1) / GREENS)


def is_hopeless(goes: int, score: int, number: int) -> bool:
    """`score` is the total of those goes."""
    return any(
        goes >= after and score < share * goes * number for after, share in _LEAST_SHARES.items()
    )


def is_doubtful(goes: int, score: int, number: int) -> bool:
    """Whether it will prove hopeless if it goes on like this."""
    return goes >= _DOUBTFUL_AFTER and score < max(_LEAST_SHARES.values()) * goes * number


def _after(own: Rating, other: Rating, share: float) -> Rating:
    """The library knows wins and losses. Part of a win moves a rating that part of the way."""
    teams = [[_MODEL.create_rating(list(each))] for each in (own, other)]
    won, lost = (_MODEL.rate(teams, ranks=ranks)[0][0] for ranks in ([0.0, 1.0], [1.0, 0.0]))
    return Rating(share * won.mu + (1 - share) * lost.mu, won.sigma)
