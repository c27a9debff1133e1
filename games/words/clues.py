"""Whether a clue is one word, and whether it is too close to a card."""

from collections.abc import Iterable

import regex

from games.words.text import fold

MAX_CLUE_LENGTH = 30

_PART = r"[\p{L}\p{N}][\p{L}\p{N}\p{M}\u200c\u200d]*"
_ONE_WORD = regex.compile(rf"{_PART}(?:[-'\u2019]{_PART})*")


def is_one_word(text: str) -> bool:
    return _ONE_WORD.fullmatch(text) is not None


def clashing_card(clue: str, cards: Iterable[str], language: str) -> str | None:
    """The first card that the clue equals, or is a simple form of."""
    parts = set(_parts(clue))
    return next((card for card in cards if parts.intersection(_parts(card))), None)


def same_word(a: str, b: str, language: str) -> bool:
    return "".join(_parts(a)) == "".join(_parts(b))


def warm_up(language: str) -> None:
    """Load what the first check in this language would otherwise wait for."""
    clashing_card("a", ["b"], language)


def _parts(text: str) -> list[str]:
    return [part.removesuffix("s") for part in regex.findall(_PART, fold(text))]
