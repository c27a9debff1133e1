"""How a frame's fields are written."""

from games.phrases import as_phrase
from games.rules.engine import Json


def for_people(field: str, text: str) -> Json:
    """A field in English, and beside it the phrase from which a client can word it afresh."""
    return {field: str(text), f"{field}_phrase": as_phrase(text).dump() if text else None}
