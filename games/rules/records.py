"""What an event reads of a match: how far it has got, and afterwards what became of its words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True, slots=True)
class Progress:
    """How far one side has come. It is public."""

    kind: str  # A team, or a kind of card, for its colour.
    done: int
    total: int
    label: str


@dataclass(frozen=True, slots=True)
class JudgedGuess:
    player: int | None
    word: str
    is_right: bool


@dataclass(frozen=True, slots=True)
class Miss:
    """A word that was meant, and that its turn did not find."""

    word: str
    guessers: frozenset[int] = frozenset()  # Empty where the whole table looks for it.


@dataclass(frozen=True, slots=True)
class Record:
    """Of a finished match."""

    meanings: dict[str, str]  # For every word that was dealt, though most have none.
    meant: tuple[str, ...] = ()  # Once for each clue that was meant for it.
    missed: tuple[Miss, ...] = ()
    guesses: tuple[JudgedGuess, ...] = ()

    @classmethod
    def of_board(
        cls,
        words: Sequence[str],
        meanings: dict[int, str],
        turns: Iterable[tuple[Sequence[int], Sequence[tuple[int, int, bool]]]],
    ) -> Self:
        """A turn is the cards that were meant, and each guess's player, card and rightness."""
        meant: list[str] = []
        missed: list[Miss] = []
        judged: list[JudgedGuess] = []
        for cards, guesses in turns:
            guessers = frozenset(player for player, _, _ in guesses)
            guessed = {card for _, card, _ in guesses}
            meant += (words[card] for card in cards)
            # A turn that ended before its first guess says nothing of how hard its words are.
            left = [card for card in cards if guessed and card not in guessed]
            missed += (Miss(words[card], guessers) for card in left)
            judged += (JudgedGuess(player, words[card], right) for player, card, right in guesses)
        by_word = {word: meanings.get(card, "") for card, word in enumerate(words)}
        return cls(by_word, tuple(meant), tuple(missed), tuple(judged))
