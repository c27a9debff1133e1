"""When time runs out, and how a slow game is given more: for sleep, and by a pause."""

from games.phrases import phrase
from games.rules.clocks import countdown_length
from games.rules.engine import Refusal
from rooms.locked_room import LockedRoom
from rooms.models import Match, Member
from rooms.selectors.devices import holder, players_on
from rooms.selectors.quiet_hours import WAKING_TIME, fair_deadline
from rooms.services.play import game_attend, game_expire, game_postpone, match_interrupt


def clock_run_out(locked: LockedRoom) -> None:
    match, _ = locked.in_play()
    if match.is_paused:
        pause_end(locked)
        return
    # Seats and quiet hours may have changed since the turn began.
    turn_allow_for_sleep(locked)
    if locked.deadline and locked.deadline <= locked.now:
        game_expire(locked)


def turn_allow_for_sleep(locked: LockedRoom) -> None:
    if locked.room.is_slow and (deadline := locked.deadline):
        fair = fair_deadline(locked, deadline)
        if fair > deadline:
            game_postpone(locked, fair.timestamp())


def match_pause(locked: LockedRoom, sender: Member) -> None:
    match, game = locked.in_play()
    if not locked.room.is_slow:
        raise Refusal("not_allowed", phrase("Only a slow match can be paused."))
    player = _player_on(locked, sender)
    if match.is_paused or game.is_paused:
        raise Refusal("paused", phrase("The match is paused until a player resumes it."))
    match_interrupt(locked, Match.Interruption.PAUSE, by=[player])
    game_attend(locked)


def match_resume(locked: LockedRoom, sender: Member) -> None:
    match, _ = locked.in_play()
    if sender.pk != locked.room.host_id:
        _player_on(locked, sender)
    if not match.is_paused:
        raise Refusal("not_allowed", phrase("No player has paused the match."))
    pause_end(locked)


def _player_on(locked: LockedRoom, owner: Member) -> Member:
    for member in (holder(locked, owner), *players_on(locked, owner)):
        if member and member.seat:
            return member
    raise Refusal("not_seated", phrase("You are watching. Take a seat to play."))


def pause_end(locked: LockedRoom) -> None:
    """Those on turn could not know when this would come, so they are left time to hear of it."""
    match_interrupt(locked, Match.Interruption.RESUMPTION)
    game_attend(locked)
    _, game = locked.in_play()
    if locked.deadline and (length := countdown_length(game)):
        earliest = locked.now.timestamp() + min(length, WAKING_TIME.total_seconds())
        if earliest > locked.deadline.timestamp():
            game_postpone(locked, earliest)
