"""Bots with and against each other: what strength is worth, and a move's processor time.

python -m tests.benchmarks.bot_games [--games N]
"""

import argparse
from itertools import combinations
from statistics import mean, median
from time import process_time

from games.bots.embedding import load
from games.words.insider_words import insider_words
from games.words.packs import Card, Pack, built_in_pack
from tests.games.bots.playing import bots_play, deal

STRENGTHS = ("hard", "medium", "easy")


class Stopwatch:
    """Plays games, and times each move with the view before it and the engine's work after."""

    def __init__(self, model, games):
        self.model = model
        self.seeds = range(games)
        self.seconds = {}

    def endings(self, name, crimson, indigo, pack=None):
        seconds = self.seconds.setdefault(name + (" (custom)" if pack else ""), [])
        endings = []
        for seed in self.seeds:
            moves = bots_play(deal(name, seed, pack), self.model, crimson, indigo)
            started = process_time()
            for move in moves:
                seconds.append(process_time() - started)
                started, game = process_time(), move.after
            endings.append(game)
        return endings


def words_outside_the_deck():
    deck = {card.word for card in built_in_pack("en").cards}
    words = (word for tier in ("easy", "hard") for word in insider_words(tier))
    return Pack("custom", "", tuple(Card(word) for word in words if word not in deck))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50)
    games = parser.parse_args().games
    started = process_time()
    watch = Stopwatch(load(), games)
    print(f"loading the model took {process_time() - started:.1f} s")

    for name in ("classic", "express"):
        for stronger, weaker in combinations(STRENGTHS, 2):
            endings = watch.endings(name, stronger, weaker)
            won = mean(game.outcome.team == "crimson" for game in endings)
            print(f"{name}: {stronger} beats {weaker} in {won:.0%}")
    for strength in STRENGTHS:
        endings = watch.endings("express", strength, strength)
        turns = [turn for game in endings for turn in game.turns]
        fakes, misses = (mean(turn.ending == how for turn in turns) for how in ("fake", "miss"))
        black = mean(not game.cards_left("black") for game in endings)
        print(
            f"express: {strength} loses {fakes:.0%} of turns to a fake and {misses:.0%} to a miss; "
            f"the Black Chit ends {black:.0%} of games"
        )
    for strength in STRENGTHS:
        endings = watch.endings("duet", strength, strength)
        print(f"duet: two {strength} bots win {mean(bool(g.outcome.winners) for g in endings):.0%}")
    endings = watch.endings("duet", "hard", "hard", words_outside_the_deck())
    print(f"duet: on custom words, {mean(bool(game.outcome.winners) for game in endings):.0%}")

    for name, seconds in watch.seconds.items():
        print(
            f"{name}: a move takes {median(seconds) * 1e3:.1f} ms, at most {max(seconds) * 1e3:.0f}"
        )


if __name__ == "__main__":
    main()
