"""How many cards a hard bot's first three clues are for, on words outside the deck.

python -m tests.benchmarks.bot_custom [--games N] [--first-seed S] [--words FILE]

FILE holds a word a line. The default is Insider's words that the deck lacks.
"""

import argparse
from itertools import islice
from pathlib import Path
from statistics import mean

from games.bots.embedding import load
from games.words.packs import Card, Pack
from tests.benchmarks.bot_games import words_outside_the_deck
from tests.games.bots.playing import bots_play, deal

FIRST_CLUES = 3


def first_numbers(name, seed, pack, model):
    """Of Crimson's clues."""
    moves = bots_play(deal(name, seed, pack), model)
    clues = (m for m in moves if m.action["type"] == "clue" and m.seat.startswith("crimson"))
    return [move.action["number"] for move in islice(clues, FIRST_CLUES)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--words", type=Path)
    options, model, pack = parser.parse_args(), load(), words_outside_the_deck()
    if options.words:
        words = options.words.read_text(encoding="utf-8").split()
        pack = Pack("custom", "", tuple(map(Card, words)))
    seeds = range(options.first_seed, options.first_seed + options.games)
    for name in ("classic", "duet"):
        numbers = [number for seed in seeds for number in first_numbers(name, seed, pack, model)]
        share = mean(number > 1 for number in numbers)
        print(f"{name}: {share:.1%} of {len(numbers)} clues are for two cards or more")


if __name__ == "__main__":
    main()
