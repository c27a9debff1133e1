"""How a frame's fields are written."""

import msgspec

from games.phrases import as_phrase
from games.rules.engine import Json

# msgspec takes no subclass of str, so a phrase in an engine's view is handed over as its English.
_encoder = msgspec.json.Encoder(enc_hook=str.__str__)


def encoded(part: object) -> str:
    return _encoder.encode(part).decode()


def for_people(field: str, text: str) -> Json:
    """A field in English, and beside it the phrase from which a client can word it afresh."""
    return {field: str(text), f"{field}_phrase": as_phrase(text).dump() if text else None}
