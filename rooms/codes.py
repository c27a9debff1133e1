"""Room codes: short enough to read aloud, and too many to guess (47 bits)."""

import re
import secrets

from games.words.text import fold

# No vowels, so that no word turns up, and nothing that looks like 0 or 1.
ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ"
CODE_LENGTH = 10
# Of an address that nobody need read aloud: 76 bits.
SECRET_LENGTH = 16
# Room for a link inside a pasted invitation.
MAX_TYPED_LENGTH = 1000


def new_code(length: int = CODE_LENGTH) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def new_secret() -> str:
    return new_code(SECRET_LENGTH)


def read_code(typed: str) -> str:
    """The code in what someone typed or pasted, be it in lower case, spaced out or a whole link."""
    code = re.split("/[re]/", fold(typed[-MAX_TYPED_LENGTH:]))[-1]
    return re.sub(r"[^a-z0-9]", "", re.split(r"[/?#]", code)[0]).upper()
