"""What a player who is not looking should hear of a match. All of it is public."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from games.phrases import Phrase, listed, phrase, plural_phrase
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
    is_reminder: bool = False
    interruption: Phrase | None = None  # A lost turn or a pause, which is told first.


def reminder_time(match: Match, deadline: datetime) -> datetime:
    return deadline - (deadline - match.countdown_began) * LAST_SHARE


def news_for(players: list[Member], match: Match) -> News:
    """For the players on one device."""
    game = match.spec.title
    if match.ended_at:
        return News(ENDED, phrase("%(game)s is over. %(ending)s", game=game, ending=match.ending))
    seat = next((each.seat for each in players if each.seat in match.waiting_for), None)
    if seat is None:
        return News(BEGAN, phrase("A new match of %(game)s has begun.", game=game))
    return News(
        f"turn {match.turns_began.get(seat)}", phrase("Your turn in %(game)s.", game=game), seat
    )


def as_reminder(news: News, deadline: datetime, now: datetime) -> News:
    key = f"hurry {deadline.timestamp()}"
    return News(key, reminder_text(deadline - now), news.seat, is_reminder=True)


def alert_text(news: News) -> str:
    """A turn and an interruption share an alert, since a room's next alert replaces its last."""
    if news.interruption and news.seat:
        # Translators: two whole sentences, one after the other.
        return phrase("%(first)s %(second)s", first=news.interruption, second=news.text)
    return news.interruption or news.text


def interruption_text(players: list[Member], match: Match) -> Phrase:
    game, numbers = match.spec.title, match.interrupted_by
    members = Member.objects.filter(room=match.room_id, number__in=numbers).order_by("number")
    names = [each.given_name or each.name for each in members]
    match match.interruption:
        case Match.Interruption.PAUSE if not names:
            return phrase("The host has paused every table.")
        case Match.Interruption.PAUSE:
            return phrase(
                "%(name)s has paused %(game)s. Any player can resume it.", name=names[0], game=game
            )
        case Match.Interruption.TIMEOUTS:
            return phrase(
                "%(game)s is paused, because too many turns ran out. Any player can resume it.",
                game=game,
            )
        case Match.Interruption.RESUMPTION:
            return phrase("%(game)s is no longer paused.", game=game)
    if any(each.number in numbers for each in players):
        return phrase("You ran out of time.")
    if names:
        return phrase("Time ran out for %(names)s.", names=listed(names))
    return phrase("A turn ran out of time.")


def reminder_text(left: timedelta) -> str:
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
