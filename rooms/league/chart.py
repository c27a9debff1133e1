"""The leaders' ratings over their latest matches, as lines for an SVG."""

from dataclasses import dataclass

from rooms.league.reading import League
from rooms.league.tally import FIRST_RATING, RATINGS_KEPT
from rooms.models import Member

WIDTH, HEIGHT, PADDING, AXIS = 360, 150, 10, 40
MOST_LINES = 6


@dataclass(frozen=True)
class Chart:
    lines: list[tuple[Member, str]]  # Each with its points.
    levels: list[tuple[int, int]]  # A rating, and how far down it is.
    matches: int
    width: int = WIDTH
    height: int = HEIGHT
    axis: int = AXIS


def chart_of(league: League) -> Chart | None:
    last = league.tally.rated
    first = max(0, last - RATINGS_KEPT + 1)
    rated = [row for row in league.rows if row.person.ratings][:MOST_LINES]
    if not rated:
        return None
    courses = {row.member: _course(row.person.ratings, first, last) for row in rated}
    ratings = [rating for course in courses.values() for _, rating in course]
    low, high = min(ratings), max(ratings)

    def across(match: int) -> int:
        return round(AXIS + (match - first) / (last - first) * (WIDTH - AXIS - PADDING))

    def down(rating: int) -> int:
        return round(PADDING + (high - rating) / max(high - low, 1) * (HEIGHT - 2 * PADDING))

    return Chart(
        lines=[
            (member, " ".join(f"{across(match)},{down(rating)}" for match, rating in course))
            for member, course in courses.items()
        ],
        levels=[(each, down(each)) for each in sorted({low, (low + high) // 2, high})],
        matches=last - first,
    )


def _course(ratings: list[tuple[int, int]], first: int, last: int) -> list[tuple[int, int]]:
    """A rating after each match. It stays level through those that they missed."""
    known = dict(ratings)
    rating = next((each for match, each in reversed(ratings) if match <= first), FIRST_RATING)
    return [(match, rating := known.get(match, rating)) for match in range(first, last + 1)]
