"""Insider's secret words: things a group can reach by yes/no questions."""

from functools import cache

from games.words.packs import DATA, data_lines


@cache
def insider_words(tier: str) -> tuple[str, ...]:
    """English has the tiers "easy" and "hard". Each other language has one, named by its code."""
    return tuple(data_lines(DATA / "insider" / f"{tier}.txt"))
