"""What a player who is not looking should hear of a match. All of it is public."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from games.phrases import phrase, plural_phrase
from games.rules.engine import SPECTATOR
from rooms.models import Match, Member

BEGAN, ENDED = "began", "ended"
# A reminder comes when this share of a slow turn is left.
LAST_SHARE = 1 / 4


@dataclass(frozen=True)
class News:
    key: str  # The same for as long as it is the same news.
    text: str
    seat: str = SPECTATOR  # Whose turn it tells of.


def reminder_time(match: Match, deadline: datetime) -> datetime:
    return deadline - (deadline - match.waiting_since) * LAST_SHARE


def news_for(players: list[Member], match: Match, time_left: timedelta | None) -> News:
    """For the players on one device. `time_left` is given once a reminder is due."""
    game = match.spec.title
    if match.ended_at:
        return News(ENDED, phrase("%(game)s is over. %(ending)s", game=game, ending=match.ending))
    seat = next((each.seat for each in players if each.seat in match.waiting_for), None)
    if seat is None:
        return News(BEGAN, phrase("A new match of %(game)s has begun.", game=game))
    if time_left is not None:
        return News(f"hurry {match.waiting_since.timestamp()}", _hurry(time_left), seat)
    return News(
        f"turn {match.turns_began.get(seat)}", phrase("Your turn in %(game)s.", game=game), seat
    )


def _hurry(left: timedelta) -> str:
    if left >= timedelta(hours=1):
        return plural_phrase(
            "Your turn runs out in about %(count)s hour.",
            "Your turn runs out in about %(count)s hours.",
            round(left / timedelta(hours=1)),
        )
    return plural_phrase(
        "Your turn runs out in %(count)s minute.",
        "Your turn runs out in %(count)s minutes.",
        max(1, round(left / timedelta(minutes=1))),
    )
