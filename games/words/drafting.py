"""Finding a board's clues and cards. Random cards almost never split into triples.

So clues are drawn one by one, each with its cards. A new clue may be suited by cards that are
already there, but a new card never suits a clue that is. Traps therefore never run in a circle,
and there is only one way to share out the cards.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations, islice
from random import Random

from games.words.clues import clashing_card
from games.words.recipes import TARGETS, Side, Slot
from games.words.themes import Kind, Theme, english_themes

# How far to look for a real clue that completes a fake: in all, and within one theme.
_LOOKS = 30
_TRIPLES = 4


@dataclass(frozen=True)
class Stock:
    """What a board may be made from."""

    themes: Mapping[str, Theme]  # By clue.
    stale: Collection[str] = frozenset()  # Words to deal only for want of others.
    allows: Callable[[str, Collection[str]], bool] = lambda clue, cards: True

    @cached_property
    def listed(self) -> list[Theme]:
        return list(self.themes.values())


@dataclass(frozen=True, slots=True)
class Placed:
    theme: Theme
    team: Side
    cards: tuple[str, ...]  # Empty for a fake.


class Draft:
    """One try at a board. One that fails is dropped whole, which is quicker than mending it."""

    def __init__(self, rng: Random, stock: Stock) -> None:
        self.rng = rng
        self.stock = stock
        self.placed: list[Placed] = []
        self.words: list[str] = []
        self._team_of: dict[str, Side] = {}  # By word.
        self._kinds: defaultdict[Side, set[Kind]] = defaultdict(set)
        self._barred: set[str] = set()  # Words that suit a clue of the board.
        self._suited: dict[str, list[str]] = {}  # By clue in stock: the board's words that suit it.

    def fill(self, slots: Sequence[Slot]) -> bool:
        """Real clues go in order. A fake goes in as soon as the board has the cards for one."""
        fakes = [slot for slot in slots if not slot.is_real]
        for slot in slots:
            if slot.is_real:
                if not self._draw_real_clue(slot, fakes):
                    return False
                fakes = [fake for fake in fakes if not self._draw_fake(fake)]
        return (
            not fakes
            and self._draw_black_chit()
            and not any(clashing_card(each.theme.clue, self.words, "en") for each in self.placed)
        )

    def _draw_real_clue(self, slot: Slot, fakes: Sequence[Slot]) -> bool:
        """Fakes with two fits seldom turn up by luck, so prefer a clue that completes one."""
        wanted = self._fakes_a_card_short(fakes)
        chosen = None
        for option in islice(self._options(slot), _LOOKS if wanted else 1):
            if any(self._completes(option, fake) for word in option.cards for fake in wanted[word]):
                chosen = option
                break
            chosen = chosen or option
        if chosen:
            self._place(chosen)
        return bool(chosen)

    def _draw_fake(self, slot: Slot) -> bool:
        if theme := next(self._themes_for(slot), None):
            self._place(Placed(theme, slot.team, ()))
        return bool(theme)

    def _options(self, slot: Slot) -> Iterator[Placed]:
        for theme in self._themes_for(slot):
            words = sorted(self._free(theme.fits), key=self._fresh_first)
            triples = combinations(words, TARGETS)
            allowed = (cards for cards in triples if self.stock.allows(theme.clue, cards))
            for cards in islice(allowed, _TRIPLES):
                yield Placed(theme, slot.team, cards)

    def _themes_for(self, slot: Slot) -> Iterator[Theme]:
        pool = self._suited_by(slot.traps) if slot.traps else self.stock.listed
        return (
            theme
            for theme in _in_random_order(pool, self.rng)
            if len(self._suited.get(theme.clue, ())) == slot.traps
            and self._is_right(theme, slot)
            and self._stands_apart(theme)
        )

    def _suited_by(self, cards: int) -> list[Theme]:
        themes = self.stock.themes
        return [themes[clue] for clue, words in self._suited.items() if len(words) == cards]

    def _fakes_a_card_short(self, fakes: Sequence[Slot]) -> defaultdict[str, list[Theme]]:
        """By word, the themes that would make a fake if it joined the board."""
        wanted = defaultdict(list)
        for slot in dict.fromkeys(fakes):
            for theme in self._suited_by(slot.traps - 1):
                if self._is_right(theme, slot):
                    for word in slot.traps_of(theme):
                        wanted[word].append(theme)
        return wanted

    def _completes(self, real: Placed, fake: Theme) -> bool:
        return (
            sum(word in fake.fits or word in fake.loose for word in real.cards) == 1
            and not _are_twins(fake, real.theme)
            and self._stands_apart(fake)
        )

    def _is_right(self, theme: Theme, slot: Slot) -> bool:
        for word in self._suited.get(theme.clue, ()):
            whose = "own" if self._team_of[word] == slot.team else "enemy"
            if word not in slot.traps_of(theme) or slot.source not in ("any", whose):
                return False
        if slot.is_real:
            return slot.is_wordplay in (None, theme.is_wordplay)
        # A fake's kind must not give it away.
        return theme.kind in self._kinds[slot.team]

    def _stands_apart(self, theme: Theme) -> bool:
        return not (
            any(_are_twins(theme, each.theme) for each in self.placed)
            or _echoes(self.words, [theme.clue])
        )

    def _fresh_first(self, word: str) -> tuple[bool, float]:
        return word in self.stock.stale, self.rng.random()

    def _free(self, words: Iterable[str]) -> list[str]:
        clues = [each.theme.clue for each in self.placed]
        return [
            word
            for word in words
            if word not in self._barred and word not in self._team_of and not _echoes([word], clues)
        ]

    def _place(self, placed: Placed) -> None:
        self.placed.append(placed)
        self._kinds[placed.team].add(placed.theme.kind)
        self._barred.update(placed.theme.fits, placed.theme.loose)
        for word in placed.cards:
            self.words.append(word)
            self._team_of[word] = placed.team
            for theme in _themes_suited()[word]:
                if theme.clue in self.stock.themes:
                    self._suited.setdefault(theme.clue, []).append(word)

    def _draw_black_chit(self) -> bool:
        """Take it from an unrelated theme, so that it looks like any other card."""
        for theme in filter(self._stands_apart, _in_random_order(self.stock.listed, self.rng)):
            if free := self._free(theme.fits):
                self.words.append(min(free, key=self._fresh_first))
                return True
        return False


@cache
def _themes_suited() -> Mapping[str, list[Theme]]:
    """By word, every theme that it fits, clearly or loosely."""
    index = defaultdict(list)
    for theme in english_themes():
        for word in theme.fits + theme.loose:
            index[word].append(theme)
    return dict(index)


def _are_twins(one: Theme, other: Theme) -> bool:
    """Themes that share two clear fits are so alike that their cards would be mixed up."""
    return len(set(one.fits).intersection(other.fits)) >= 2


def _echoes(words: Iterable[str], clues: Collection[str]) -> bool:
    """Whether a word is spelled inside a clue or around one: SNOW would draw taps for SNOWMAN."""
    return any(word in clue or clue in word for word in words for clue in clues)


def _in_random_order(themes: Sequence[Theme], rng: Random) -> Iterator[Theme]:
    """A shuffle that costs only as much as is drawn from it."""
    left = list(themes)
    while left:
        yield left.pop(rng.randrange(len(left)))
