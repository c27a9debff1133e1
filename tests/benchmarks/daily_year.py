"""Play 40 weeks of Daily Boards with simulated players. Exits with 1 if a target is missed."""

import statistics
import sys
import time
from argparse import ArgumentParser
from calendar import day_name
from random import Random

from django.conf import settings

from daily.days import day_of
from daily.dealing import BOT, PLAYER, puzzle_for
from daily.levels import WEEK
from daily.rota import BLOCK
from daily.seed import Seed
from games.rules.express.scoring import PERFECT
from tests.benchmarks.readers import fair_player, first_glance
from tests.daily.players import perfect, play_out, random_tapper

DAYS = 40 * 7
# Each makes a player for a board.
PLAYERS = {"Perfect": lambda *_: perfect, "Fair": fair_player, "Random": lambda *_: random_tapper}
MONDAY, THURSDAY, SUNDAY = 0, 3, 6
TOLERANCE = 0.05


class Year:
    """The winner of every game, by player and board number, and what the bot tapped."""

    def __init__(self, games):
        self.won = {name: {} for name in PLAYERS}
        self.bot_taps, self.perfect_scores = [], set()
        self.glances = [[] for _ in WEEK]
        self.seconds = []
        for number in range(1, DAYS + 1):
            began = time.process_time()
            puzzle = puzzle_for(Seed.from_secret(settings.SECRET_KEY), number, {})
            self.seconds.append(time.process_time() - began)
            self.glances[day_of(number).weekday()].append(first_glance(puzzle.board))
            self.perfect_scores.add(play_out(puzzle, perfect, Random(0)).scores[PLAYER])
            for name, player in PLAYERS.items():
                rng = Random(f"{settings.SECRET_KEY} {number} {name}")
                played = [play_out(puzzle, player(puzzle.board, rng), rng) for _ in range(games)]
                self.won[name][number] = [game.outcome.team == PLAYER for game in played]
                self.bot_taps += [kind for game in played for kind in tapped_by_the_bot(game)]

    def shares(self, name, weekday=None):
        """The share of games won on each board."""
        return [
            statistics.mean(results)
            for number, results in self.won[name].items()
            if weekday in (None, day_of(number).weekday())
        ]

    def share(self, name, weekday=None):
        return statistics.mean(self.shares(name, weekday))


def tapped_by_the_bot(game):
    return [
        game.board.key[tap.card] for turn in game.turns if turn.team == BOT for tap in turn.taps
    ]


def print_week(year):
    print("| Day | Level | First glance | Fair player wins |\n|---|---|---|---|")
    for weekday, level in enumerate(WEEK):
        boards = year.shares("Fair", weekday)
        margin = 1.96 * statistics.stdev(boards) / len(boards) ** 0.5
        print(
            f"| {day_name[weekday]} | {level.name} | {statistics.mean(year.glances[weekday]):.1%} "
            f"| {year.share('Fair', weekday):.1%} ± {margin * 100:.1f} |"
        )
    # An empty installation deals the earlier days of a board's block first.
    blocks = [sum(year.seconds[at : at + BLOCK]) for at in range(BLOCK - 1, DAYS - BLOCK, BLOCK)]
    print(
        f"\nA block of boards takes {statistics.median(blocks):.1f} s, at worst {max(blocks):.1f}."
    )
    print(f"The random tapper won {year.share('Random'):.1%} of all games.")
    print(
        f"The bot made {len(year.bot_taps):,} taps, {year.bot_taps.count('black')} on the Chit.\n"
    )


def targets(year):
    week = [year.share("Fair", weekday) for weekday in range(len(WEEK))]
    glance = [statistics.mean(boards) for boards in year.glances]
    return {
        "A perfect player always wins": year.share("Perfect") == 1,
        "A perfect player always scores 195": year.perfect_scores == {PERFECT},
        "A first glance finds at least 58% on Monday": glance[MONDAY] >= 0.58,
        "A first glance finds at most 55% on Thursday": glance[THURSDAY] <= 0.55,
        "A first glance finds at most 42% on Sunday": glance[SUNDAY] <= 0.42,
        "A fair player wins about 85% of Mondays": abs(week[MONDAY] - 0.85) <= TOLERANCE,
        "A fair player wins about half of Sundays": abs(week[SUNDAY] - 0.5) <= TOLERANCE,
        "A random tapper wins under 5%": year.share("Random") < 0.05,
        "The bot never taps the Black Chit": "black" not in year.bot_taps,
    }


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--secret", default="report", help="the installation's secret")
    parser.add_argument("--games", type=int, default=15, help="by each player on each board")
    options = parser.parse_args()
    settings.configure(SECRET_KEY=options.secret)
    year = Year(options.games)
    print_week(year)
    verdicts = targets(year)
    for target, is_met in verdicts.items():
        print(f"{'Met' if is_met else 'MISSED'}: {target}")
    sys.exit(not all(verdicts.values()))
