"""Deal 500 Express boards at each of a room's difficulties, check each one, and time it."""

import statistics
import time
from random import Random

from games.rules.express.dealing import RECIPES
from games.words.express_board import deal_board
from tests.games.words.test_recipes import check_fair

SEEDS = 500


def measure(name, recipe):
    times = []
    for seed in range(SEEDS):
        began = time.process_time()
        board = deal_board(Random(seed), recipe)
        times.append(1000 * (time.process_time() - began))
        check_fair(board)
    print(f"{name}: {SEEDS} fair boards, {statistics.median(times):.0f} / {max(times):.0f} ms")


if __name__ == "__main__":
    began = time.process_time()
    deal_board(Random(0), RECIPES["easy"])
    print(f"The first deal, which loads the data: {1000 * (time.process_time() - began):.0f} ms")
    for name, recipe in RECIPES.items():
        measure(name, recipe)
