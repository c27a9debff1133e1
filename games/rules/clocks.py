"""Turn clocks."""


def due(now: float, seconds: int | None) -> float | None:
    """When a countdown that starts now runs out; never, if it is switched off."""
    return None if seconds is None else now + seconds
