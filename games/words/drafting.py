"""Finding a board's clues and cards. Random cards almost never split into triples.

So clues are drawn one by one, each with its cards. A new clue may be suited by cards that are
already there, but a new card never suits a clue that is. Traps therefore never run in a circle,
and there is only one way to share out the cards.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import chain, combinations, islice
from random import Random
from typing import TypeVar

from games.words.clues import clashing_card
from games.words.packs import built_in_pack
from games.words.recipes import TARGETS, Side, Slot
from games.words.themes import Theme

Item = TypeVar("Item")

# A poor start is sooner dropped than mended: so many choices for each clue, and in all.
_CHOICES = 2
_STEPS = 30
_LOOKS = 16  # Themes among which to look for one that completes a fake.


@dataclass(frozen=True)
class Stock:
    """What a board may be made from."""

    themes: Mapping[str, Theme]  # By clue.
    stale: Collection[str] = frozenset()  # Words to deal only for want of others.
    allows: Callable[[str, Collection[str]], bool] = lambda clue, cards: True

    @cached_property
    def listed(self) -> list[Theme]:
        return list(self.themes.values())

    @cached_property
    def suited_by(self) -> defaultdict[str, list[Theme]]:
        """By word, every theme that it fits, clearly or loosely."""
        index = defaultdict(list)
        for theme in self.listed:
            for word in theme.fits + theme.loose:
                index[word].append(theme)
        return index


@dataclass(frozen=True, slots=True)
class Placed:
    theme: Theme
    team: Side
    cards: tuple[str, ...]  # Empty for a fake.


@dataclass(frozen=True, slots=True)
class Draft:
    """A board so far."""

    placed: tuple[Placed, ...] = ()
    team_of: Mapping[str, Side] = field(default_factory=dict)  # By word.
    barred: frozenset[str] = frozenset()  # Words that suit or echo one of its clues.
    suited: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # Its words, by any clue.

    def with_clue(self, placed: Placed, stock: Stock) -> "Draft":
        theme, suited = placed.theme, dict(self.suited)
        for word in placed.cards:
            for other in stock.suited_by[word]:
                suited[other.clue] = (*suited.get(other.clue, ()), word)
        return Draft(
            (*self.placed, placed),
            {**self.team_of, **dict.fromkeys(placed.cards, placed.team)},
            self.barred.union(theme.fits, theme.loose, _echoes(theme.clue)),
            suited,
        )

    def has_room_for(self, theme: Theme) -> bool:
        """Themes that share two clear fits are so alike that their cards would be mixed up."""
        fits = set(theme.fits)
        return all(len(fits.intersection(each.theme.fits)) < 2 for each in self.placed) and not any(
            _is_echo(word, theme.clue) for word in self.team_of
        )


class Drafter:
    def __init__(self, rng: Random, stock: Stock) -> None:
        self.rng = rng
        self.stock = stock

    def fill(self, slots: Sequence[Slot]) -> tuple[Draft, str] | None:
        """One try at a board: its clues, and its Black Chit."""
        real = [slot for slot in slots if slot.is_real]
        fakes = [slot for slot in slots if not slot.is_real]
        for draft in islice(self._drafts(Draft(), real, fakes), _STEPS):
            if len(draft.placed) == len(slots) and (black := self._black_chit(draft)):
                words = [*draft.team_of, black]
                if not any(clashing_card(each.theme.clue, words, "en") for each in draft.placed):
                    return draft, black
        return None

    def _drafts(self, draft: Draft, real: Sequence[Slot], fakes: Sequence[Slot]) -> Iterator[Draft]:
        """Every step of a search. A fake goes in as soon as the board has the cards for one."""
        waiting = []
        for slot in fakes:
            if draft.placed and (theme := next(self._themes_for(slot, draft), None)):
                draft = draft.with_clue(Placed(theme, slot.team, ()), self.stock)
            else:
                waiting.append(slot)
        yield draft
        if real:
            for placed in islice(self._real_clues(real[0], draft, waiting), _CHOICES):
                yield from self._drafts(draft.with_clue(placed, self.stock), real[1:], waiting)

    def _real_clues(self, slot: Slot, draft: Draft, fakes: Sequence[Slot]) -> Iterator[Placed]:
        """Fakes with two fits seldom turn up by luck, so clues that complete one come first."""
        themes = list(islice(self._themes_for(slot, draft), _LOOKS if fakes else _CHOICES * 2))
        wanted = self._cards_that_make_fakes(fakes[0], draft) if fakes and themes else {}
        completing = (
            self._with_cards(theme, slot, draft, word)
            for theme in themes
            for word in theme.fits
            if any(fake is not theme for fake in wanted.get(word, ()))
        )
        others = (self._with_cards(theme, slot, draft) for theme in themes)
        return filter(None, chain(completing, others))

    def _with_cards(self, theme: Theme, slot: Slot, draft: Draft, *wanted: str) -> Placed | None:
        free = [word for word in self._free(theme, draft) if word not in wanted]
        triples = ((*wanted, *rest) for rest in combinations(free, TARGETS - len(wanted)))
        allowed = (cards for cards in triples if self.stock.allows(theme.clue, cards))
        return next((Placed(theme, slot.team, cards) for cards in allowed), None)

    def _cards_that_make_fakes(self, slot: Slot, draft: Draft) -> Mapping[str, list[Theme]]:
        """By word, the themes that would make a fake if it joined the board."""
        wanted = defaultdict(list)
        for fake in self._suited_as_asked(slot, slot.traps - 1, draft):
            for word in fake.fits:
                if word not in draft.barred and word not in self.stock.stale:
                    wanted[word].append(fake)
        return wanted

    def _themes_for(self, slot: Slot, draft: Draft) -> Iterator[Theme]:
        themes: Iterator[Theme]
        if slot.traps:
            themes = self._shuffled(self._suited_as_asked(slot, slot.traps, draft))
        else:
            stock = self._shuffled(self.stock.listed)
            themes = (each for each in stock if each.clue not in draft.suited and slot.takes(each))
        return filter(draft.has_room_for, themes)

    def _suited_as_asked(self, slot: Slot, traps: int, draft: Draft) -> list[Theme]:
        """Themes that so many cards suit, each in the way that the slot asks for."""
        lenders = {word for word, team in draft.team_of.items() if slot.takes_traps_from(team)}
        themes = self.stock.themes
        return [
            theme
            for clue, words in draft.suited.items()
            if len(words) == traps
            and lenders.issuperset(words)
            and slot.takes(theme := themes[clue])
            and set(words).issubset(theme.fits)
        ]

    def _free(self, theme: Theme, draft: Draft) -> list[str]:
        """Fresh words first."""
        free = (word for word in theme.fits if word not in draft.barred)
        return sorted(free, key=lambda word: (word in self.stock.stale, self.rng.random()))

    def _black_chit(self, draft: Draft) -> str | None:
        """Take it from an unrelated theme, so that it looks like any other card."""
        themes = filter(draft.has_room_for, self._shuffled(self.stock.listed))
        return next((word for theme in themes for word in self._free(theme, draft)), None)

    def _shuffled(self, items: Sequence[Item]) -> Iterator[Item]:
        """A shuffle that costs only as much as is drawn from it."""
        left = list(items)
        while left:
            yield left.pop(self.rng.randrange(len(left)))


def _is_echo(word: str, clue: str) -> bool:
    """Whether a word is spelled inside a clue or around one: SNOW would draw taps for SNOWMAN."""
    return word in clue or clue in word


@cache
def _echoes(clue: str) -> tuple[str, ...]:
    return tuple(card.word for card in built_in_pack("en").cards if _is_echo(card.word, clue))
