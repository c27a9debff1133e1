"""Insider's secret words: things a group can reach by yes/no questions."""

from functools import cache
from typing import Literal

from games.words.packs import DATA, data_lines


@cache
def insider_words(tier: Literal["easy", "hard"]) -> tuple[str, ...]:
    return tuple(data_lines(DATA / "insider" / f"{tier}.txt"))


@cache
def insider_words_in(language: str) -> tuple[str, ...]:
    """For any language with a deck but English, whose words come in tiers."""
    return tuple(data_lines(DATA / "insider" / f"{language}.txt"))
