"""Finding any of many words in one pass over a text."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from games.words.profanity.letters import MASK, Gap, Letter

Disguise = Literal["space", "accent", "doubled vowel or last letter", "doubled consonant"]
"""Ordinary spelling has these too, so each entry says which of them it is seen through."""


class Entry(NamedTuple):
    letters: str
    starts_word: bool
    ends_word: bool
    seen_through: frozenset[Disguise]
    language: str  # Empty if it is rude in every room.


@dataclass(eq=False, slots=True)
class _Node:
    letter: str = ""
    following: dict[str, "_Node"] = field(default_factory=dict)
    entries: tuple[Entry, ...] = ()


class _Match(NamedTuple):
    """A match in progress. The trie bounds how many there are, so time is linear in the text."""

    node: _Node
    starts_word: bool
    disguises: frozenset[Disguise] = frozenset()


class Trie:
    def __init__(self) -> None:
        self._root = _Node()

    def add(self, entry: Entry) -> None:
        node = self._root
        for letter in entry.letters:
            node = node.following.setdefault(letter, _Node(letter))
        node.entries += (entry,)

    def found_in(self, letters: list[Letter], language: str) -> bool:
        matches: set[_Match] = set()
        for letter in letters:
            if MASK not in letter.readings:
                matches.add(_Match(self._root, starts_word=letter.before is not Gap.NONE))
            matches = {new for old in matches for new in _advanced(old, letter)}
            for match in matches:
                for entry in match.node.entries:
                    if entry.language in ("", language) and _fits(entry, match, letter):
                        return True
        return False


def _advanced(match: _Match, letter: Letter) -> Iterator[_Match]:
    node, starts_word, disguises = match
    if letter.before is Gap.SPACE and node.letter:
        if not starts_word:
            return
        disguises |= {"space"}
    elif node.letter and node.letter in letter.readings:
        yield _Match(node, starts_word, disguises | _repetition(letter))
    for reading in node.following if MASK in letter.readings else letter.readings:
        if reading in node.following:
            yield _Match(node.following[reading], starts_word, disguises)
    if letter.unaccented in node.following:
        yield _Match(node.following[letter.unaccented], starts_word, disguises | {"accent"})


def _repetition(letter: Letter) -> set[Disguise]:
    if letter.is_stretched:
        return set()
    if letter.readings[0] in "aeiou" or letter.after is not Gap.NONE:
        return {"doubled vowel or last letter"}
    return {"doubled consonant"}


def _fits(entry: Entry, match: _Match, last: Letter) -> bool:
    if not match.disguises <= entry.seen_through:
        return False
    if last.after is Gap.NONE and (entry.ends_word or "space" in match.disguises):
        return False
    return match.starts_word or not entry.starts_word
