"""Propose links that the themes don't list, for a reader to accept or refuse.

    python -m tests.benchmarks.theme_links games/words/data/themes/food.txt

Each line is `clue: the nearest cards by the bots' model + cards that are tied to it in writing`.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
from simplemma import is_known

from games.bots.embedding import load
from games.bots.meaning import affinity
from games.words.packs import built_in_pack
from games.words.themes import english_themes, read_themes
from tests.games.words.test_themes import echoes


def clues_by_fit(themes):
    clues = defaultdict(set)
    for theme in themes:
        for word in theme.fits:
            clues[word].add(theme.clue)
    return clues


def is_compound(clue, card):
    """Whether the dictionary has the two as one word, in either order."""
    return is_known(clue + card, "en") or is_known(card + clue, "en")


def proposals(themes, model, count):
    """Each theme with its nearest unlisted cards, and the others that writing ties to it.

    A link runs both ways: if SNOW fits the clue BALL, the card BALL is proposed for the clue SNOW.
    """
    cards = [card.word for card in built_in_pack("en").cards]
    fitted_by = clues_by_fit(english_themes())
    table = affinity([theme.clue for theme in themes], cards, model)
    for theme, row in zip(themes, table, strict=True):
        clue, listed = theme.clue, {*theme.fits, *theme.loose}
        unlisted = [cards[column] for column in np.argsort(-row) if cards[column] not in listed]
        tied = [card for card in unlisted if card in fitted_by[clue] or is_compound(clue, card)]
        nearest = [card for card in unlisted[:count] if card not in tied]
        yield (
            theme,
            *([card for card in some if not echoes(clue, card)] for some in (nearest, tied)),
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="*", type=Path, help="theme files; all, if none is named")
    parser.add_argument("--count", type=int, default=10, help="nearest cards for each theme")
    options = parser.parse_args()
    themes = [theme for file in options.files for theme in read_themes(file)] or english_themes()
    for theme, nearest, tied in proposals(themes, load(), options.count):
        print(f"{theme.clue}:", *nearest, *(["+", *tied] if tied else []))


if __name__ == "__main__":
    main()
