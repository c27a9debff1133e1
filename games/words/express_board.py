"""The Express dealer. Random cards almost never split into triples, so clues are drawn first."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import Literal

from games.words.clues import clashing_card
from games.words.themes import Theme, english_themes

Colour = Literal["crimson", "indigo", "black"]

DEFAULT_DECOYS = 4
MAX_DECOYS = 6

_TEAMS: tuple[Colour, Colour] = ("crimson", "indigo")
_REAL_CLUES = 4
_TARGETS = 3
_TEAM_CARDS = _REAL_CLUES * _TARGETS
_DECOYS_PER_CLUE = 2
_ATTEMPTS = 20_000  # A deal takes tens; only a broken set of themes runs out.


@dataclass(frozen=True, slots=True)
class ClueCard:
    clue: str
    targets: tuple[int, ...]  # Board positions; none for a fake.


@dataclass(frozen=True, slots=True)
class ExpressBoard:
    words: tuple[str, ...]
    key: tuple[Colour, ...]
    hands: dict[str, tuple[ClueCard, ...]]  # By team.
    decoys: dict[str, tuple[int, ...]]  # By clue: the positions that fit it loosely.


def deal_board(
    rng: Random,
    *,
    decoys: int = DEFAULT_DECOYS,
    avoid_themes: Sequence[str] = (),
    avoid_words: Collection[str] = (),
) -> ExpressBoard:
    """Deal a board on which each hand has exactly `decoys` loose fits, half on its real clues.

    `avoid_themes` holds clues, oldest first. The latest are never dealt, up to half of all themes.
    `avoid_words` are dealt only where a theme has nothing else to offer.
    """
    if not 0 <= decoys <= MAX_DECOYS:
        raise ValueError(f"A hand has 0 to {MAX_DECOYS} decoys, not {decoys}.")
    themes = english_themes()
    recent = set(avoid_themes[-(len(themes) // 2) :])
    pool = [theme for theme in themes if theme.clue not in recent]
    stale = frozenset(avoid_words)
    for _ in range(_ATTEMPTS):
        draft = _Draft(rng, pool, stale)
        if (
            draft.draw_real_clues(decoys // 2)
            and draft.draw_targets(decoys // 2)
            and draft.draw_fakes(decoys - decoys // 2)
            and draft.draw_black_chit()
            and draft.is_legal()
        ):
            return draft.laid_out()
    raise LookupError(f"The themes are too few to deal a board with {decoys} decoys a hand.")


class _Draft:
    """One try at a board. Each step says whether it worked.

    A try that fails is dropped whole: mending it would favour the themes that are easy to place.
    """

    def __init__(self, rng: Random, pool: Sequence[Theme], stale: frozenset[str]) -> None:
        self.rng = rng
        self.stale = stale
        self.spare = _in_random_order(pool, rng)
        self.themes: list[Theme] = []
        self.team_of: dict[str, Colour] = {}  # By clue.
        self.clue_of: dict[str, str] = {}  # By target word.
        self.words: list[str] = []

    def draw_real_clues(self, decoys: int) -> bool:
        """Draw four for each hand, split so that each hand has `decoys` or more within reach."""
        for theme in islice(filter(self._stands_apart, self.spare), _REAL_CLUES * len(_TEAMS)):
            self.themes.append(theme)
        cards = {word for theme in self.themes for word in theme.fits}
        reach = {theme.clue: len(cards.intersection(theme.loose)) for theme in self.themes}
        first, second = self.rng.sample(_TEAMS, 2)
        best_first = sorted(reach, key=reach.__getitem__, reverse=True)
        self.team_of = dict(zip(best_first, cycle((first, second, second, first))))
        return all(
            sum(reach[clue] for clue in reach if self.team_of[clue] == team) >= decoys
            for team in _TEAMS
        )

    def draw_targets(self, decoys: int) -> bool:
        """Give each real clue three cards, and each hand's real clues `decoys` among them all."""
        tempted: dict[str, list[str]] = {}  # By word: the clues that it would be a decoy for.
        for theme in self.themes:
            for word in theme.loose:
                tempted.setdefault(word, []).append(theme.clue)
        owners = self._sole_owners()
        candidates = self._fresh_first(owners)
        candidates.sort(key=lambda word: word not in tempted)
        lures: list[tuple[str, str]] = []  # For each decoy: the clue it tempts, and its own clue.
        targets = Counter[str]()
        for word in candidates:
            added = [(clue, owners[word]) for clue in tempted.get(word, ())]
            if (
                targets[owners[word]] < _TARGETS
                and (not added or self._are_fair(lures + added, decoys))
                and not _echoes([word], self.team_of)
            ):
                lures += added
                targets[owners[word]] += 1
                self.clue_of[word] = owners[word]
        self.words = list(self.clue_of)
        return len(lures) == decoys * len(_TEAMS) and len(self.words) == _TEAM_CARDS * len(_TEAMS)

    def draw_fakes(self, decoys: int) -> bool:
        """Give each hand two fakes that share `decoys` loose fits and have no clear one."""
        board = set(self.words)
        wanted = []
        for team in _TEAMS:
            most = min(decoys, _DECOYS_PER_CLUE)
            share = self.rng.randint(decoys - most, most)
            wanted += [(team, share), (team, decoys - share)]
        for theme in self.spare:
            loose = len(board.intersection(theme.loose))
            slot = next((slot for slot in wanted if slot[1] == loose), None)
            if slot and self._could_be_fake(theme, board):
                self.themes.append(theme)
                self.team_of[theme.clue] = slot[0]
                wanted.remove(slot)
                if not wanted:
                    return True
        return False

    def draw_black_chit(self) -> bool:
        """Take it from an unrelated theme, so that it looks like any other card."""
        taken = {word for theme in self.themes for word in theme.fits + theme.loose}
        for theme in filter(self._stands_apart, self.spare):
            for word in self._fresh_first(theme.fits):
                if word not in taken and not _echoes([word], self.team_of):
                    self.words.append(word)
                    return True
        return False

    def is_legal(self) -> bool:
        return not any(clashing_card(clue, self.words, "en") for clue in self.team_of)

    def laid_out(self) -> ExpressBoard:
        words = self.rng.sample(self.words, len(self.words))
        themes = self.rng.sample(self.themes, len(self.themes))

        def positions(wanted: Collection[str]) -> tuple[int, ...]:
            return tuple(position for position, word in enumerate(words) if word in wanted)

        return ExpressBoard(
            words=tuple(words),
            key=tuple(
                self.team_of[self.clue_of[word]] if word in self.clue_of else "black"
                for word in words
            ),
            hands={
                team: tuple(
                    ClueCard(theme.clue, positions(theme.fits))
                    for theme in themes
                    if self.team_of[theme.clue] == team
                )
                for team in _TEAMS
            },
            decoys={theme.clue: positions(theme.loose) for theme in themes},
        )

    def _stands_apart(self, theme: Theme) -> bool:
        """Themes that share two clear fits are so alike that their cards would be mixed up."""
        fits = set(theme.fits)
        return all(len(fits.intersection(other.fits)) < 2 for other in self.themes)

    def _could_be_fake(self, theme: Theme, board: set[str]) -> bool:
        return (
            board.isdisjoint(theme.fits)
            and self._stands_apart(theme)
            and not _echoes(board, [theme.clue])
        )

    def _sole_owners(self) -> dict[str, str]:
        """The words that clearly fit just one of the clues, each with that clue."""
        claims = Counter(word for theme in self.themes for word in theme.fits)
        return {
            word: theme.clue for theme in self.themes for word in theme.fits if claims[word] == 1
        }

    def _are_fair(self, lures: list[tuple[str, str]], decoys: int) -> bool:
        """Not too many, and no two clues tempted by each other's cards, which could be swapped."""
        clues = [clue for clue, _ in lures]
        teams = [self.team_of[clue] for clue in clues]
        return (
            max(map(teams.count, _TEAMS)) <= decoys
            and max(map(clues.count, clues)) <= _DECOYS_PER_CLUE
            and not any((owner, clue) in lures for clue, owner in lures)
        )

    def _fresh_first(self, words: Iterable[str]) -> list[str]:
        return sorted(words, key=lambda word: (word in self.stale, self.rng.random()))


def _echoes(words: Iterable[str], clues: Collection[str]) -> bool:
    """Whether a word is spelled inside a clue or around one: SNOW would draw taps for SNOWMAN."""
    return any(word in clue or clue in word for word in words for clue in clues)


def _in_random_order(themes: Sequence[Theme], rng: Random) -> Iterator[Theme]:
    """A shuffle that costs only as much as is drawn from it."""
    left = list(themes)
    while left:
        yield left.pop(rng.randrange(len(left)))
