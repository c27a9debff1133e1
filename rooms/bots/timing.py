"""When bots move, and when they wait for a person."""

from datetime import datetime, timedelta

from games.rules.engine import Engine
from rooms.locked_room import LockedRoom
from rooms.models import Match, Member

# Long enough for people to follow what a bot does.
MOVE_DELAY = timedelta(seconds=1.2)
QUICK_MOVE_DELAY = timedelta(seconds=0.3)
# Where either partner may open, the person has this long to begin, and then this long to type.
TIME_TO_BEGIN = timedelta(minutes=1)
TIME_TO_TYPE = timedelta(minutes=10)
# A reload or a short sleep does not hand a person's decision to the rest of their team.
TEAMMATE_GRACE = timedelta(seconds=20)
# The clocks of a site's machines may differ by this much.
CLOCK_SKEW = timedelta(seconds=1)


def bots_next_move(locked: LockedRoom, match: Match, game: Engine) -> datetime | None:
    if match.is_stopped or set(match.waiting_for).isdisjoint(match.bot_seats):
        return None
    if may_either_open(match, game):
        return locked.now + TIME_TO_BEGIN
    return locked.now + (QUICK_MOVE_DELAY if locked.room.has_quick_bots else MOVE_DELAY)


def bots_follow_clock(locked: LockedRoom) -> None:
    """If the clock has been put back since the room's last change, put the bots' time back too."""
    room, match = locked.room, locked.room.match
    step = room.used_at - locked.now
    if step > CLOCK_SKEW and match and match.bots_due_at:
        match.bots_due_at -= step
        room.used_at = locked.now
        locked.writes.update(match, "bots_due_at")
        locked.writes.update(room, "used_at")


def may_either_open(match: Match, game: Engine) -> bool:
    """Whether a person and their bot partner could both make the first move."""
    is_bots = {seat in match.bot_seats for seat in match.waiting_for}
    return game.spec.is_cooperative and game.step == 0 and len(is_bots) == 2


def given_up_at(locked: LockedRoom, teammate: Member) -> datetime | None:
    """When a bot stops waiting for this person. It waits while nobody else is kept waiting."""
    if locked.is_missing(teammate) and any(each.is_online for each in locked.members):
        return teammate.seen_at + TEAMMATE_GRACE
    return None
