"""Drawing words so that a room meets none twice until it has met them all."""

from collections.abc import Sequence
from random import Random


def draw(
    words: Sequence[str], count: int, seen: tuple[str, ...], rng: Random
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return `count` words, and the new list of those seen, oldest first."""
    used = set(seen)
    fresh = [word for word in words if word not in used]
    if len(fresh) >= count:
        drawn = tuple(rng.sample(fresh, count))
        return drawn, seen + drawn

    # The pack is used up. Go round again, taking from the last deal only if there is no choice.
    last_deal = set(seen[-count:])
    reusable = [word for word in words if word in used]
    rng.shuffle(reusable)
    reusable.sort(key=last_deal.__contains__)
    drawn = tuple(rng.sample(fresh + reusable[: count - len(fresh)], count))
    return drawn, drawn
