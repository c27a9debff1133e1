"""Deal 10,000 Express boards at each of three difficulties: validity, speed and evenness."""

import statistics
import time
from collections import Counter
from random import Random

from games.words.express_board import DEFAULT_DECOYS, MAX_DECOYS, deal_board
from games.words.themes import english_themes
from tests.games.words.test_express_board import check_board

SEEDS = 10_000


def measure(decoys):
    clock, processor = [], []
    real, fake = Counter(), Counter()
    for seed in range(SEEDS):
        started, spent = time.perf_counter(), time.process_time()
        board = deal_board(Random(seed), decoys=decoys)
        processor.append(time.process_time() - spent)
        clock.append(time.perf_counter() - started)
        check_board(board, decoys)
        for hand in board.hands.values():
            for card in hand:
                (real if card.targets else fake)[card.clue] += 1

    print(f"{decoys} decoys a hand: {SEEDS:,} valid boards")
    for name, times in (("clock", clock), ("processor", processor)):
        median, worst = statistics.median(times) * 1000, max(times) * 1000
        print(f"  {name} time: median {median:.1f} ms, worst {worst:.1f} ms")
    clues = [theme.clue for theme in english_themes()]
    dealt = real + fake
    even_share = dealt.total() / len(clues)
    print("  a theme's deals, over an even share:", spread(dealt[c] / even_share for c in clues))
    print("  the share of its deals as a fake:", spread(fake[c] / dealt[c] for c in clues))


def spread(values):
    values = sorted(values)
    low, *_, high = statistics.quantiles(values, n=20)
    return f"{values[0]:.2f} to {values[-1]:.2f}; nine themes in ten {low:.2f} to {high:.2f}"


if __name__ == "__main__":
    started = time.perf_counter()
    deal_board(Random(0))
    print(f"First deal, which loads the data: {(time.perf_counter() - started) * 1000:.0f} ms")
    for decoys in (0, DEFAULT_DECOYS, MAX_DECOYS):
        measure(decoys)
