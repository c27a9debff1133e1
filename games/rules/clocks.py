"""Turn clocks."""

from games.rules.engine import Timers


def due(now: float, seconds: int | None) -> float | None:
    """When a countdown that starts now runs out; never, if it is switched off."""
    return None if seconds is None else now + seconds


def turn_due(now: float, timers: Timers, *, is_guessing: bool) -> float | None:
    """A turn has one countdown for its clue, and another for all of its guesses."""
    return due(now, timers.guess if is_guessing else timers.clue)
