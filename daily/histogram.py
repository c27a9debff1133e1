"""How one score compares with everyone's on the same board."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from daily.models import Attempt

POINTS_A_BAR = 20
BARS = 10  # A perfect game scores 195. The first bar also takes scores below 0.


@dataclass(frozen=True, slots=True)
class Bar:
    lowest: int
    players: int
    height: int  # Out of 100.
    is_mine: bool


@dataclass(frozen=True, slots=True)
class Histogram:
    bars: list[Bar]
    others: int
    outscored: int


def histogram_of(counts: Mapping[int, int], mine: Attempt) -> Histogram | None:
    """`counts` gives the number of returning players on each score, practice left out."""
    if mine.score is None or not counts:
        return None
    players = Counter[int]()
    for score, count in counts.items():
        players[_bar_of(score)] += count
    most = max(players.values())
    return Histogram(
        bars=[
            Bar(
                bar * POINTS_A_BAR,
                players[bar],
                height=ceil(100 * players[bar] / most),
                is_mine=bar == _bar_of(mine.score),
            )
            for bar in range(BARS)
        ],
        others=players.total() - (mine.is_returning and not mine.is_practice),
        outscored=sum(count for score, count in counts.items() if score < mine.score),
    )


def _bar_of(score: int) -> int:
    return max(score // POINTS_A_BAR, 0)
