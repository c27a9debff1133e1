"""Roles and words. A round is dealt with spares, because a new deal can't roll dice of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.rules.drawing import draw
from games.rules.engine import Memory, Setup
from games.words.insider_words import insider_words

MAX_REDEALS = 3


@dataclass(frozen=True, slots=True)
class Cast:
    word: str  # Empty until the Master types one, where that is how the round is played.
    master: str
    insider: str
    guesser: str  # Counts only in a round with one final guesser.


def draw_cast(players: Sequence[str], word: str, rng: Random) -> Cast:
    master = rng.choice(players)
    others = [seat for seat in players if seat != master]
    return Cast(word, master, insider=rng.choice(others), guesser=rng.choice(others))


def draw_words(setup: Setup, rng: Random) -> tuple[tuple[str, ...], Memory]:
    """The round's word followed by its spares, and what the room must remember.

    The room never learns whether a spare was played. So spares are not struck off, which would
    waste most of the pack: they go to the back of the queue.
    """
    seen_key, words = _source(setup)
    spares_key = f"{seen_key}-spares"
    seen, held_back = setup.memory.get(seen_key, ()), setup.memory.get(spares_key, ())

    (word,), seen = draw(_without(words, seen + held_back) or words, 1, seen, rng)
    unseen = _without(words, seen)
    candidates = unseen if len(unseen) >= MAX_REDEALS else _without(words, (word,))
    spares, held_back = draw(candidates, MAX_REDEALS, held_back, rng)
    return (word, *spares), {seen_key: seen, spares_key: held_back}


def _source(setup: Setup) -> tuple[str, Sequence[str]]:
    """The words to draw from, and the name that the room remembers them under."""
    if setup.pack.key != "en":
        return f"insider-{setup.pack.key}", [card.word for card in setup.pack.cards]
    if setup.options.get("tier") == "hard":
        return "insider-hard", insider_words("hard")
    return "insider-easy", insider_words("easy")


def _without(words: Sequence[str], unwanted: Sequence[str]) -> list[str]:
    dropped = set(unwanted)
    return [word for word in words if word not in dropped]
