"""Dealing a board on which a good clue exists.

Every card is in a group that one clue would fit, and the groups are all of one size. So the green
cards include a whole group, and yet nothing about the words tells which.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from random import Random

from games.challenges.rules import CARDS, GREENS, Board, Face, Kind
from games.words import themes
from games.words.packs import KIDS, PICTURES, built_in_pack

GROUP_SIZES = (2, 3, 3)
# A theme lists its most obvious cards first.
OBVIOUS_FITS = 5


@dataclass(frozen=True, slots=True)
class Group:
    clue: str
    fits: tuple[str, ...]
    near: frozenset[str]  # Every card that someone might link to the clue, the fits included.


def deal(pack: str, rng: Random, *, givers_language: str = "en") -> Board:
    """For a person to give a clue on. Pictures take a clue in any language."""
    groups, size = groups_in(pack), rng.choice(GROUP_SIZES)
    first = rng.choice([group for group in groups if len(group.fits) >= size])
    language = givers_language if pack == PICTURES else built_in_pack(pack).language
    return board_around(first, size, pack, language, rng)


def board_around(first: Group, size: int, pack: str, language: str, rng: Random) -> Board:
    """Of this group's cards, exactly `size` are on it, and they are green."""
    words = _grouped_words(first, groups_in(pack), size, rng)
    # Two pairs fill the greens. Three cards take one from any other group.
    whole = GREENS // size * size
    greens = {*words[:whole], *rng.sample(words[whole:], GREENS - whole)}
    black = rng.choice([word for word in words if word not in greens])
    rng.shuffle(words)
    kinds: dict[str, Kind] = {**dict.fromkeys(greens, "green"), black: "black"}
    cards = built_in_pack(pack).by_word
    return Board(
        pack,
        language,
        faces=tuple(Face(word, cards[word].picture) for word in words),
        key=tuple(kinds.get(word, "bystander") for word in words),
    )


def _grouped_words(first: Group, groups: Sequence[Group], size: int, rng: Random) -> list[str]:
    """Group by group. No card is near another group's clue."""
    words, taken = rng.sample(first.fits, size), set(first.near)
    for group in rng.sample(groups, len(groups)):
        free = [word for word in group.fits if word not in taken]
        if len(free) >= size and group.near.isdisjoint(words):
            words += rng.sample(free, size)
            taken |= group.near
            if len(words) == CARDS:
                return words
    raise LookupError(f"Too few groups can share a board with {first.clue}.")


@cache
def groups_in(pack: str) -> tuple[Group, ...]:
    """The English words have themes. Other packs have the headings that their cards are under."""
    if pack in ("en", KIDS):
        return theme_groups(pack, themes.Kind.PLAIN)
    headed = defaultdict(list)
    for card in built_in_pack(pack).cards:
        headed[card.category].append(card.word)
    return tuple(Group(name, tuple(words), frozenset(words)) for name, words in headed.items())


@cache
def theme_groups(pack: str, *kinds: themes.Kind) -> tuple[Group, ...]:
    cards = built_in_pack(pack).by_word
    return tuple(
        Group(
            theme.clue,
            tuple(word for word in theme.fits[:OBVIOUS_FITS] if word in cards),
            frozenset((*theme.fits, *theme.loose, theme.clue)),
        )
        for theme in themes.english_themes()
        if theme.kind in kinds
    )
