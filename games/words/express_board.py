"""An Express board, and dealing one."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Literal

from games.words.drafting import Draft, Drafter, Placed, Stock
from games.words.obviousness import obscurity
from games.words.recipes import SIDES, Recipe
from games.words.themes import Kind, themes_by_clue

Colour = Literal["crimson", "indigo", "black"]

_TRIES = 15  # At each recipe. A deal takes a few, unless few themes are left.
# What each adds to a clue's difficulty, beside its three cards' obscurity of 0 to 2 each.
_WORDPLAY = 4
_TRAP = 1.5


@dataclass(frozen=True, slots=True)
class ClueCard:
    clue: str
    targets: tuple[int, ...]  # Board positions; none for a fake.
    # The rest explains it after the game. Older stored boards have no kind, grade or glosses.
    kind: Kind | None = None
    grade: int = 0  # From 1, a hand's easiest real clue, to 4. A fake has none.
    glosses: dict[str, str] = field(default_factory=dict, hash=False)  # By word, traps included.


@dataclass(frozen=True, slots=True)
class ExpressBoard:
    words: tuple[str, ...]
    key: tuple[Colour, ...]
    hands: dict[str, tuple[ClueCard, ...]]  # By team.
    decoys: dict[str, tuple[int, ...]]  # By clue: the positions that suit it but are not its own.

    def suits(self) -> dict[str, tuple[int, ...]]:
        """By clue, every position that suits it."""
        return {
            card.clue: tuple(sorted(card.targets + self.decoys.get(card.clue, ())))
            for hand in self.hands.values()
            for card in hand
        }


def deal_board(
    rng: Random,
    recipe: Recipe,
    *,
    avoid_themes: Sequence[str] = (),
    avoid_words: Collection[str] = (),
) -> ExpressBoard:
    """`avoid_themes` holds clues, oldest first. The latest are never dealt, up to half of them all.

    `avoid_words` are dealt only where a theme has nothing else to offer.
    """
    themes = themes_by_clue()
    recent = set(avoid_themes[-(len(themes) // 2) :])
    stock = Stock({clue: themes[clue] for clue in themes if clue not in recent}, set(avoid_words))
    return next(boards_for(recipe, stock, rng))


def boards_for(recipe: Recipe, stock: Stock, rng: Random) -> Iterator[ExpressBoard]:
    """Board after board for a caller to choose from, easier ones once the stock has no more."""
    for fallback in recipe.fallbacks():
        for _ in range(_TRIES):
            if drafted := Drafter(rng, stock).fill(fallback.slots(rng)):
                yield _laid_out(*drafted, rng)
    raise LookupError(f"{len(stock.themes)} themes are too few to deal this board.")


def _laid_out(draft: Draft, black: str, rng: Random) -> ExpressBoard:
    words = [*draft.team_of, black]
    rng.shuffle(words)
    clues = rng.sample(draft.placed, len(draft.placed))

    def positions(wanted: Collection[str]) -> tuple[int, ...]:
        return tuple(position for position, word in enumerate(words) if word in wanted)

    def traps(clue: Placed) -> tuple[int, ...]:
        return positions({*clue.theme.fits} - {*clue.cards})

    def difficulty(clue: Placed) -> float:
        unseen = sum(obscurity(clue.theme, word) for word in clue.cards)
        return unseen + _WORDPLAY * clue.theme.is_wordplay + _TRAP * len(traps(clue))

    def hand(placed: list[Placed]) -> tuple[ClueCard, ...]:
        easiest_first = sorted((each for each in placed if each.cards), key=difficulty)
        return tuple(
            ClueCard(
                each.theme.clue,
                positions(each.cards),
                each.theme.kind,
                grade=easiest_first.index(each) + 1 if each.cards else 0,
                glosses={word: why for word, why in each.theme.glosses.items() if word in words},
            )
            for each in placed
        )

    return ExpressBoard(
        words=tuple(words),
        key=tuple(draft.team_of.get(word, "black") for word in words),
        hands={team: hand([each for each in clues if each.team == team]) for team in SIDES},
        decoys={each.theme.clue: traps(each) for each in clues},
    )
