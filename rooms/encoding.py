"""JSON for what is written with every move: frames, and the rows of a room."""

import msgspec

# msgspec takes no subclass of str, so a phrase is handed over as its English.
_encoder = msgspec.json.Encoder(enc_hook=str.__str__)


def encoded(part: object) -> str:
    return _encoder.encode(part).decode()
