"""Whether two nicknames would be mistaken for each other on a screen."""

import unicodedata
from functools import lru_cache

import regex

from games.words.text import fold

# These draw as a gap. Other default-ignorable characters draw as nothing.
_GAPS = regex.compile(r"[\u2800\u115f\u1160\u3164\uffa0]")
_UNSEEN = regex.compile(r"\p{Default_Ignorable_Code_Point}")


def look_alike(a: str, b: str) -> bool:
    """They differ only in case, in characters that leave no ink, or in letters drawn alike."""
    return any(one == other for one, other in zip(_readings(a), _readings(b), strict=True))


@lru_cache(maxsize=4096)  # A newcomer's name is compared with everyone's.
def _readings(name: str) -> tuple[str, str]:
    ink = _ink(name)
    return fold(ink), fold(_as_latin(ink))


def _ink(name: str) -> str:
    return _UNSEEN.sub("", _GAPS.sub(" ", name))


def _as_latin(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name)
    return "".join(each if each.isascii() else latin_twin(each) for each in letters)


def latin_twin(letter: str) -> str:
    # Unicode's table of confusable characters is large, and most rooms never need it.
    from confusable_homoglyphs.confusables import confusables_data

    twins = [each["c"] for each in confusables_data.get(letter, ())]
    twin = str(next((each for each in twins if each.isascii() and each.isalpha()), letter))
    return "I" if twin == "l" and letter.isupper() else twin  # The table files every I under l.
