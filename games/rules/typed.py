"""Text that players type: names, messages, questions."""

from games.rules.engine import Refusal
from games.words.text import is_blank, tidy


def typed_text(text: str, what: str, limit: int, *, required: bool = True) -> str:
    """Tidy a name or a message. `what` starts the sentence that refuses it: "A nickname"."""
    text = tidy(text)
    if is_blank(text):
        if required:
            raise Refusal("bad_text", f"{what} can't be blank.")
        return ""
    if len(text) > limit:
        raise Refusal("bad_text", f"{what} can have at most {limit} characters, not {len(text)}.")
    return text
