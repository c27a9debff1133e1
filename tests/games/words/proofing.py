"""Finding the words that spoil a list."""

from collections import Counter

import regex

from games.words.packs import built_in_pack
from games.words.text import fold, tidy

LONGEST_CARD = 12


def pack_words(key):
    return [card.word for card in built_in_pack(key).cards]


def repeated(words):
    counts = Counter(map(fold, words))
    return [word for word in words if counts[fold(word)] > 1]


def misspelt(words, pattern):
    return [word for word in words if word != tidy(word) or not regex.fullmatch(pattern, word)]


def assert_none(offenders, fault):
    assert not offenders, f"{fault}: {', '.join(map(repr, offenders))}"
