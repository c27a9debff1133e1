"""Turn clocks."""

from games.rules.engine import Engine, Timers

PASSING_SECONDS = 20  # To hand a device on, and for the next player to find their place.


def with_time_to_pass(timers: Timers) -> Timers:
    """Each countdown may begin with the device in someone else's hands."""
    return Timers(*(each and each + PASSING_SECONDS for each in (timers.clue, timers.guess)))


def due(now: float, seconds: int | None) -> float | None:
    """When a countdown that starts now runs out; never, if it is switched off."""
    return None if seconds is None else now + seconds


def turn_due(now: float, timers: Timers, *, is_guessing: bool) -> float | None:
    """A turn has one countdown for its clue, and another for all of its guesses."""
    return due(now, timers.guess if is_guessing else timers.clue)


def with_deadline(game: Engine, deadline: float) -> Engine:
    """The running countdown, as if it had been started so as to run out then."""
    length = countdown_length(game)
    return game if length is None else game.start(deadline - length)


def countdown_length(game: Engine) -> float | None:
    """Of the countdown that is running, when it is started afresh."""
    return game.start(0).deadline
