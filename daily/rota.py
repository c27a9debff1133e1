"""Which themes and cards each day may use, so that nothing returns soon.

A board can't depend on every board before it, or the first request would deal them all. So the
themes are split into groups that take turns, a block of days each, and a day depends only on the
earlier days of its block. Each time round, a clue may use a different share of its sets of three.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from hashlib import blake2b
from math import ceil

from daily.seed import Seed
from games.words.themes import Theme, themes_by_clue

CLUE_REST = 45  # Days in which a clue does not return.
CARDS_REST = 366  # Days in which it does not return with the same three cards.

_GROUPS = 4
BLOCK = ceil(CLUE_REST / (_GROUPS - 1))
_ROUND = _GROUPS * BLOCK
_SHARES = ceil((CARDS_REST + BLOCK) / _ROUND)


@dataclass(frozen=True)
class Rota:
    seed: Seed
    number: int

    @property
    def earlier_days(self) -> range:
        """Those that draw on the same themes."""
        return range(self.number - self.number % BLOCK, self.number)

    @property
    def themes(self) -> Mapping[str, Theme]:
        group = self.number // BLOCK % _GROUPS
        themes = themes_by_clue().items()
        return {clue: theme for clue, theme in themes if self._lot(clue) % _GROUPS == group}

    def allows(self, clue: str, cards: Collection[str]) -> bool:
        return self._lot(clue, *sorted(cards)) % _SHARES == self.number // _ROUND % _SHARES

    def _lot(self, *words: str) -> int:
        """It depends on the words alone, so new themes move no old one to another group."""
        lot = blake2b(",".join(words).encode(), key=self.seed.rota_key, digest_size=8)
        return int.from_bytes(lot.digest())
