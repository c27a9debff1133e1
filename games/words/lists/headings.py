"""What the top and bottom rows of people's sheets say. The words are in data/headings.txt."""

from collections import defaultdict
from enum import StrEnum
from functools import cache

import regex

from games.words.languages import KNOWN_LANGUAGES
from games.words.packs import DATA, comma_separated, data_lines
from games.words.text import fold

_WORD = regex.compile(r"[\p{L}\p{M}#]+")
_NUMBERED = regex.compile(r"([\p{L}\p{M}]{1,20}+) ?\d")
_LONGEST = 80


class Role(StrEnum):
    WORDS = "words"  # It heads the column of words.
    LANGUAGE = "language"  # It heads words, or their translations.
    MEANING = "meaning"
    SECTION = "section"  # It heads a column of weeks or units, or with a number, the rows of one.
    ASIDE = "aside"  # It heads a column that is neither the words nor their meanings.
    OTHER = "other"  # It heads a column that could be anything.
    TOTAL = "total"


NOT_WORDS = frozenset({Role.MEANING, Role.SECTION, Role.ASIDE})


def role_of(heading: str) -> Role | None:
    return _roles().get(" ".join(_words(heading)))


def is_heading(text: str) -> bool:
    return role_of(text) is not None


def mentions_words(heading: str) -> bool:
    """As in "Your words" or "Spanish word", but not "Word class"."""
    roles = {_roles().get(word) for word in _words(heading)}
    return role_of(heading) is Role.WORDS or (Role.WORDS in roles and roles.isdisjoint(NOT_WORDS))


def is_section(text: str) -> bool:
    """As in "Week 1" or "Unit 3: Animals"."""
    numbered = _NUMBERED.match(text, concurrent=False)
    return numbered is not None and role_of(numbered[1]) is Role.SECTION


def _words(heading: str) -> list[str]:
    return _WORD.findall(fold(heading[:_LONGEST]))


@cache
def _roles() -> dict[str, Role]:
    headings = defaultdict(list, {Role.LANGUAGE: [each.name for each in KNOWN_LANGUAGES.values()]})
    for line in data_lines(DATA / "headings.txt"):
        role, _, listed = line.partition(":")
        headings[Role(role)] += comma_separated(listed)
    return {" ".join(_words(each)): role for role, listed in headings.items() for each in listed}
