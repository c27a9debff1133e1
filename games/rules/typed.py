"""Text that players type: names, messages, questions."""

from collections.abc import Iterable

from games.phrases import phrase
from games.rules.engine import Refusal
from games.words.profanity import is_offensive
from games.words.text import is_blank, tidy

# Tidying drops spaces and joins accents to letters, so raw text may be somewhat over its limit.
_RAW_MARGIN = 2000
LOOKS_RUDE = phrase("The filter blocked that because it looks rude. Please use other words.")


def typed_text(text: str, what: str, limit: int, *, required: bool = True) -> str:
    """Tidy a name or a message. `what` starts the sentence that refuses it: "A nickname"."""
    # Measured first, because normalising a pile of accents takes quadratic time.
    if len(text) > limit + _RAW_MARGIN:
        raise Refusal("bad_text", _too_long(what, limit=limit, length=len(text)))
    text = tidy(text)
    if is_blank(text):
        if required:
            raise Refusal("bad_text", _blank(what))
        return ""
    if len(text) > limit:
        raise Refusal("bad_text", _too_long(what, limit=limit, length=len(text)))
    return text


def check_inoffensive(text: str, spared: Iterable[str] = (), language: str = "") -> None:
    """Takes what `is_offensive` does. For text in a room, see rooms/selectors/filtering.py."""
    if is_offensive(text, spared, language):
        raise Refusal("filtered", LOOKS_RUDE)


# Each subject has sentences of its own, since in other languages the rest must agree with it.


def _blank(what: str) -> str:
    sentences = {
        "A nickname": phrase("A nickname can't be blank."),
        "A message": phrase("A message can't be blank."),
        "A word": phrase("A word can't be blank."),
        "A question": phrase("A question can't be blank."),
        "A list's name": phrase("A list's name can't be blank."),
    }
    return sentences.get(what) or phrase("%(what)s can't be blank.", what=what)


def _too_long(what: str, **sizes: int) -> str:
    sentences = {
        "A name": phrase("A name can have at most %(limit)s characters, not %(length)s.", **sizes),
        "A nickname": phrase(
            "A nickname can have at most %(limit)s characters, not %(length)s.", **sizes
        ),
        "A message": phrase(
            "A message can have at most %(limit)s characters, not %(length)s.", **sizes
        ),
        "A word": phrase("A word can have at most %(limit)s characters, not %(length)s.", **sizes),
        "A question": phrase(
            "A question can have at most %(limit)s characters, not %(length)s.", **sizes
        ),
        "A list's name": phrase(
            "A list's name can have at most %(limit)s characters, not %(length)s.", **sizes
        ),
        "A room's name": phrase(
            "A room's name can have at most %(limit)s characters, not %(length)s.", **sizes
        ),
    }
    return sentences.get(what) or phrase(
        "%(what)s can have at most %(limit)s characters, not %(length)s.", what=what, **sizes
    )
