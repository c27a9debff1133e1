"""Roles and words. A round is dealt with spares, because a new deal can't roll dice of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.rules.engine import Setup
from games.words.insider_words import insider_words
from games.words.packs import LANGUAGES

MAX_REDEALS = 3


@dataclass(frozen=True, slots=True)
class Cast:
    word: str  # Empty until the Master types one, where that is how the round is played.
    master: str
    insider: str
    guesser: str  # Counts only in a round with one final guesser.
    meaning: str = ""  # As secret as the word.


def draw_cast(players: Sequence[str], word: str, meaning: str, rng: Random) -> Cast:
    master = rng.choice(players)
    others = [seat for seat in players if seat != master]
    return Cast(
        word, master, insider=rng.choice(others), guesser=rng.choice(others), meaning=meaning
    )


def draw_words(
    words: Sequence[str], seen: tuple[str, ...], rng: Random, first: Sequence[str] = ()
) -> list[str]:
    """The round's word followed by its spares, with any that the room has seen coming last."""
    used, latest, own = set(seen), seen[-1:], set(first)
    shuffled = rng.sample(words, len(words))
    shuffled.sort(key=lambda word: (word in used, word in latest, word not in own))
    return shuffled[: 1 + MAX_REDEALS]


def strike_off(seen: tuple[str, ...], played: Sequence[str]) -> tuple[str, ...]:
    """A word comes up twice only when its list is used up, and so it starts the next lap."""
    for word in played:
        seen = (word,) if word in seen else (*seen, word)
    return seen


def word_list(setup: Setup) -> tuple[str, Sequence[str]]:
    """The name that the room remembers the words under, and the words to draw from."""
    key = setup.pack.key
    if key not in LANGUAGES:
        return f"insider-{key}", [card.word for card in setup.pack.cards]
    if key != "en":
        return f"insider-{key}", insider_words(key)
    if setup.options.get("tier") == "hard":
        return "insider-hard", insider_words("hard")
    return "insider-easy", insider_words("easy")
