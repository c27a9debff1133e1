"""Ratings over time, as lines for an SVG."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rooms.league.reading import League
from rooms.league.tally import FIRST_RATING, RATINGS_KEPT

WIDTH, HEIGHT, PADDING, AXIS = 360, 150, 10, 40
MOST_LINES = 6


@dataclass(frozen=True)
class Chart:
    lines: list[tuple[object, str]]  # Whose each is, and its points.
    levels: list[tuple[int, int]]  # A rating, and how far down it is.
    matches: int
    width: int = WIDTH
    height: int = HEIGHT
    axis: int = AXIS


def chart_of(league: League) -> Chart | None:
    """The leaders' latest matches."""
    last = league.tally.rated
    first = max(0, last - RATINGS_KEPT + 1)
    rated = [row for row in league.rows if row.person.ratings][:MOST_LINES]
    return plotted({row.member: _course(row.person.ratings, first, last) for row in rated})


def plotted(courses: Mapping[object, Sequence[tuple[int, int]]]) -> Chart | None:
    """A course is a rating after each match, by the match's number."""
    if not any(courses.values()):
        return None
    matches = [match for course in courses.values() for match, _ in course]
    ratings = [rating for course in courses.values() for _, rating in course]
    first, last = min(matches), max(matches)
    low, high = min(ratings), max(ratings)

    def across(match: int) -> int:
        return round(AXIS + (match - first) / (last - first) * (WIDTH - AXIS - PADDING))

    def down(rating: int) -> int:
        return round(PADDING + (high - rating) / max(high - low, 1) * (HEIGHT - 2 * PADDING))

    return Chart(
        lines=[
            (whose, " ".join(f"{across(match)},{down(rating)}" for match, rating in course))
            for whose, course in courses.items()
        ],
        levels=[(each, down(each)) for each in sorted({low, (low + high) // 2, high})],
        matches=last - first,
    )


def _course(ratings: list[tuple[int, int]], first: int, last: int) -> list[tuple[int, int]]:
    """A rating after each match. It stays level through those that they missed."""
    known = dict(ratings)
    rating = next((each for match, each in reversed(ratings) if match <= first), FIRST_RATING)
    return [(match, rating := known.get(match, rating)) for match in range(first, last + 1)]
