"""The match, as each seat may know it."""

from games.rules.engine import SPECTATOR, Json
from rooms.bots.timing import may_either_open
from rooms.locked_room import LockedRoom
from rooms.models import Match
from rooms.selectors.rooms import (
    chat_channels,
)
from rooms.snapshot.wire import for_people


def match_parts(locked: LockedRoom) -> dict[str, Json | None]:
    """By seat."""
    match, game = locked.room.match, locked.game
    if match is None or game is None:
        return {SPECTATOR: None}
    public = {
        "number": match.number,
        "game": match.game,
        "board_shape": game.board_shape and game.board_shape.view(),
        "language": game.word_language,
        "step": locked.step,
        "deadline": None if match.is_stopped or match.ended_at else game.deadline,
        "deserted": match.is_deserted,
        "pause": _pause(match),
        "lost_turn": _lost_turn(match),
        "nudged": match.is_nudged,
        "bot_may_open": may_either_open(match, game),
        "awaits": [] if match.is_paused else game.awaited,
        **for_people("bots_excuse", match.bots_excuse_phrase or match.bots_excuse),
        "outcome": outcome_entry(match),
        **({"passing_order": game.passing_order} if match.shares_devices else {}),
    }
    return {
        seat: {
            **public,
            "your_turn": seat in match.waiting_for,
            "channels": chat_channels(locked, seat),
            "view": game.view(seat) | {"actions": {}} if match.is_paused else game.view(seat),
            **_bots_picks(locked, match, seat),
        }
        for seat in (SPECTATOR, *locked.seats)
    }


def _pause(match: Match) -> Json | None:
    until = match.pause_ends_at
    by = next(iter(match.interrupted_by), None)  # None if an event's host paused every table.
    return {"by": by, "until": until.timestamp()} if until else None


def _lost_turn(match: Match) -> list[int]:
    """Who lost the turn before this one, until the next countdown begins."""
    is_lost = match.interruption == Match.Interruption.LOST_TURN and not match.ended_at
    return match.interrupted_by if is_lost and match.interrupted_at == match.countdown_began else []


def _bots_picks(locked: LockedRoom, match: Match, seat: str) -> Json:
    """Only for their own team: an Operator is surer of what its hand tells it."""
    if not (match.bots_picks and seat):
        return {}
    team = locked.seats[seat].team
    return {"bots_picks": [each for each in match.bots_picks if each["team"] == team]}


def outcome_entry(match: Match) -> Json | None:
    if (outcome := match.outcome) is None:
        return None
    return {
        **for_people("summary", outcome.summary),
        "team": outcome.team,
        "draw": outcome.is_draw,
        "winners": sorted(outcome.winners),
        "recap": match.get_absolute_url(),
    }
