"""What a visitor can ask for. Those who ask for the same are paired."""

from dataclasses import dataclass
from typing import Self

from games.bots.players import why_bots_cannot_play
from games.rules.engine import Spec
from games.rules.registry import GAMES
from games.words.packs import built_in_pack

# Insider is played in free text, which strangers never get from each other.
OPEN_GAMES = ("classic", "duet", "express")
SLOW_GAME = "duet"


@dataclass(frozen=True)
class Pool:
    game: str
    language: str
    is_slow: bool = False

    @classmethod
    def of(cls, game: str, language: str, *, is_slow: bool = False) -> Self:
        """A game that has cards only in English is played in English."""
        return cls(game, language if GAMES[game].spec.takes_any_pack else "en", is_slow)

    @classmethod
    def load(cls, key: str) -> Self:
        game, language, pace = key.split()
        return cls(game, language, pace == "slow")

    @property
    def key(self) -> str:
        return f"{self.game} {self.language} {'slow' if self.is_slow else 'live'}"

    @property
    def spec(self) -> Spec:
        return GAMES[self.game].spec

    @property
    def has_bots(self) -> bool:
        # The first test spares the home page from reading a deck.
        return self.language == "en" and not why_bots_cannot_play(self.game, built_in_pack("en"))


def pools_in(language: str) -> list[Pool]:
    live = [Pool.of(game, language) for game in OPEN_GAMES]
    return [*live, Pool.of(SLOW_GAME, language, is_slow=True)]
