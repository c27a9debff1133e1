"""Every field that people can fill in, and the text that is slowest to deal with."""

from tests.support.accounts import PASSWORD

WORDS = "\n".join(f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz")
# Each form as it would be accepted. CODE stands for a room of the sender's.
GUEST_FORMS = [
    ("/new/", {"nickname": "Asha", "game": "classic"}),
    ("/r/CODE/words/", {"text": WORDS, "language": "en", "column": "1", "left_out": ""}),
    ("/r/CODE/words/", {"name": "Ours", "cards": WORDS, "replaces": ""}),
    ("/accounts/signup/", {"email": "new@example.org", "password1": "tiny", "next": "/"}),
    ("/accounts/login/", {"login": "nobody@example.org", "password": PASSWORD}),
    ("/accounts/password/reset/", {"email": "nobody@example.org"}),
]
COMMANDS = [
    ("chat", "text"),
    ("chat", "channel"),
    ("rename", "name"),
    ("name_room", "name"),
    ("sit", "seat"),
    ("configure", "pack"),
]


def accents(length):
    """Putting these in order takes time that grows with the square of their number."""
    return "a" + "\u0301\u0316" * (length // 2 - 1)


def spoilt_forms(code, text):
    """Each form, once for each of its fields, with that text in the field."""
    for path, fields in GUEST_FORMS:
        for name in fields:
            yield path.replace("CODE", code), name, fields | {name: text}
