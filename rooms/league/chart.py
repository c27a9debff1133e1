"""Ratings over time, as lines for an SVG."""

from collections.abc import Sequence
from dataclasses import dataclass

from rooms.league.reading import League
from rooms.league.tally import FIRST_RATING, RATINGS_KEPT
from rooms.models import Member

WIDTH, HEIGHT, PADDING, AXIS = 360, 150, 10, 40
MOST_LINES = 12


@dataclass(frozen=True)
class Chart:
    lines: list[str]  # The points of each.
    levels: list[tuple[int, int]]  # A rating, and how far down it is.
    matches: int
    width: int = WIDTH
    height: int = HEIGHT
    axis: int = AXIS


@dataclass(frozen=True)
class Trend:
    member: Member
    points: str
    change: int


@dataclass(frozen=True)
class Trends:
    """Each person has a line of their own, since teammates' would lie on top of each other."""

    lines: list[Trend]
    start: str  # The points of a line at the first rating.
    matches: int
    view_box: str = f"{AXIS} 0 {WIDTH - AXIS} {HEIGHT}"


def trends_of(league: League) -> Trends | None:
    """The leaders' latest matches, all on one scale. One match makes no trend."""
    last = league.tally.rated
    first = max(0, last - RATINGS_KEPT + 1)
    rated = [row for row in league.rows if row.person.ratings][:MOST_LINES]
    courses = [_course(row.person.ratings, first, last) for row in rated]
    chart = plotted(_course([], first, last), *courses) if last > 1 else None
    if chart is None:
        return None
    start, *lines = chart.lines
    trends = [
        Trend(row.member, points, change=course[-1][1] - course[0][1])
        for row, points, course in zip(rated, lines, courses, strict=True)
    ]
    return Trends(trends, start, chart.matches)


def plotted(*courses: Sequence[tuple[int, int]]) -> Chart | None:
    """A course is a rating after each match, by the match's number."""
    if not any(courses):
        return None
    matches = [match for course in courses for match, _ in course]
    ratings = [rating for course in courses for _, rating in course]
    first, last = min(matches), max(matches)
    low, high = min(ratings), max(ratings)

    def across(match: int) -> int:
        return round(AXIS + (match - first) / (last - first) * (WIDTH - AXIS - PADDING))

    def down(rating: int) -> int:
        return round(PADDING + (high - rating) / max(high - low, 1) * (HEIGHT - 2 * PADDING))

    return Chart(
        lines=[
            " ".join(f"{across(match)},{down(rating)}" for match, rating in course)
            for course in courses
        ],
        levels=[(each, down(each)) for each in sorted({low, (low + high) // 2, high})],
        matches=last - first,
    )


def _course(ratings: list[tuple[int, int]], first: int, last: int) -> list[tuple[int, int]]:
    """A rating after each match. It stays level through those that they missed."""
    known = dict(ratings)
    rating = next((each for match, each in reversed(ratings) if match <= first), FIRST_RATING)
    return [(match, rating := known.get(match, rating)) for match in range(first, last + 1)]
