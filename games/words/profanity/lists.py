"""The filter's word lists, from data/profanity/. docs/filter.md explains their form."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product

import msgspec
import regex

from games.words.languages import INTERFACE_LANGUAGES
from games.words.packs import DATA, comma_separated
from games.words.profanity.letters import UNSPACED, plain
from games.words.profanity.trie import Disguise, Entry, Trie

_CHOICES = regex.compile(r"\((.*?)\)")
_NOT_LETTERS = regex.compile(r"[-*' ]")
# A short word in disguise is often an ordinary word of some language: "put a", puuta, föda.
_LONG = 7
_SHORTEST_DISGUISED: dict[Disguise, int] = {
    "accent": 4,
    "doubled vowel or last letter": 4,
    "space": 5,
    "doubled consonant": _LONG,
}
_SPACED = rf"[[\p{{L}}\p{{M}}]--[{UNSPACED}]]"


class Lists(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    rude: str = ""
    rude_here: str = ""
    innocent: str = ""
    innocent_here: str = ""


@cache
def rude_words() -> Trie:
    trie = Trie()
    for language, lists in language_lists().items():
        for text in _entries(lists.rude):
            trie.add(_entry(text, is_in_interface=language in INTERFACE_LANGUAGES))
        for text in _entries(lists.rude_here):
            trie.add(_entry(text, only_in=language))
    return trie


def _entry(text: str, *, is_in_interface: bool = False, only_in: str = "") -> Entry:
    letters = _NOT_LETTERS.sub("", text).casefold()
    is_anywhere = text.startswith("*")
    seen_through = {
        disguise
        for disguise, length in _SHORTEST_DISGUISED.items()
        if is_anywhere or len(letters) >= (length if is_in_interface else _LONG)
    }
    if " " in text:
        seen_through.add("space")
    return Entry(letters, not is_anywhere, not text.endswith("*"), frozenset(seen_through), only_in)


def innocent_words(language: str) -> regex.Pattern[str]:
    return _innocent_words(language_lists().get(language, Lists()).innocent_here)


@cache
def _innocent_words(local: str) -> regex.Pattern[str]:
    everywhere = (lists.innocent for lists in language_lists().values())
    return pattern_of(_entries(",".join([*everywhere, local])))


def pattern_of(words: Iterable[str]) -> regex.Pattern[str]:
    """Matches any of them as a whole word, in any case. A last star stands for any ending."""
    choices = "|".join(
        regex.escape(word.rstrip("*")) + (f"{_SPACED}*" if word.endswith("*") else "")
        for word in sorted(words, key=len, reverse=True)
    )
    inside_word = rf"(?<={_SPACED})(?={_SPACED})"
    return regex.compile(rf"(?V1i)(?!{inside_word})(?:{choices})(?!{inside_word})")


def _entries(text: str) -> Iterator[str]:
    """`cat(s|), dog` gives cats, cat and dog."""
    for entry in comma_separated(text.replace("\n", ",")):
        parts = [part.split("|") for part in _CHOICES.split(entry)]
        yield from (plain("".join(chosen)) for chosen in product(*parts))


@cache
def language_lists() -> dict[str, Lists]:
    found: dict[str, Lists] = {}
    for file in sorted((DATA / "profanity").glob("*.toml")):
        found |= msgspec.toml.decode(file.read_bytes(), type=dict[str, Lists])
    return found
