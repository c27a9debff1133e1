"""Classic under load, on Cluehouse and on boardgame.io. It needs Node, PostgreSQL and Redis.

    make bench
    make bench ARGS="--only production --runs 1 --seconds 5"
    make bench ARGS="--only production --runs 1 --attach '.venv/bin/py-spy record -p {pid}'"

A move counts once it is acknowledged and all of its room's sockets have shown it. Cluehouse
stores a move before it sends it, and boardgame.io after. The last line is JSON.
"""

import argparse
import asyncio
import json
from collections import Counter, defaultdict
from contextlib import ExitStack
from statistics import median

from tests.benchmarks.load.meter import percentile_ms
from tests.benchmarks.load.run import measure
from tests.benchmarks.load.sides import PLAYERS, Cluehouse, Peer, installed

SIDES = ("production", "peer", "embedded")
JSON_NAMES = {"production": "cluehouse", "peer": "boardgame_io"}
HEADLINES = {
    "peak": "peak moves a second",
    "cpu_ms": "server CPU a move at peak, ms",
    "p50_ms": "p50 to the last viewer at the steady rate, ms",
    "p99_ms": "p99 to the last viewer at the steady rate, ms",
    "kb_per_socket": "server memory an idle socket, KB",
}
DETAILS = {
    "steady_moves": "moves behind p99, from all runs together",
    "postgres_cpu_ms": "PostgreSQL CPU a move at peak, ms",
    "redis_cpu_ms": "Redis CPU a move at peak, ms",
    "worker_cpu_ms": "Celery worker CPU a move at peak, ms",
    "beat_cpu_ms": "Celery beat CPU a move at peak, ms",
    "steady_cpu_ms": "server CPU a move at the steady rate, with pings, ms",
    "connect_cpu_ms": "server CPU to connect a socket, ms",
    "idle_percent": "server when idle, % of a core",
    "server_percent": "server at peak, % of a core",
    "generator_percent": "generator at peak, % of a core",
    "others_percent": "the rest of the machine at peak, % of a core",
}


def read_options():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("--only", nargs="+", choices=SIDES, default=SIDES)
    add("--runs", type=int, default=3)
    add("--rooms", type=int, default=250, help=f"of {PLAYERS} sockets each")
    add("--seconds", type=float, default=20, help="at the steady rate, and again at peak")
    add("--rate", type=float, default=50, help="the steady rate, in moves a second")
    add("--in-flight", type=int, default=32, help="moves under way at once, at peak")
    add("--attach", metavar="COMMAND", help="a profiler to run on the server, which is {pid}")
    add("--during", choices=("connect", "idle", "steady", "peak"), default="peak")
    options = parser.parse_args()
    if options.rooms < 2 or options.runs < 1 or options.seconds * options.rate < 2:
        parser.error("a measurement needs at least two rooms, one run and two moves")
    return options


def set_up(names, cleanup):
    sides = {}
    if {"production", "peer"} & set(names):
        stack = cleanup.enter_context(installed("production"))
        sides |= {"production": Cluehouse(stack), "peer": Peer(stack)}
    if "embedded" in names:
        sides["embedded"] = Cluehouse(cleanup.enter_context(installed("embedded")))
    return {name: side for name, side in sides.items() if name in names}


def run_in_turn(sides, options):
    runs, played = defaultdict(list), defaultdict(Counter)
    for number in range(1, options.runs + 1):
        for name, side in sides.items():
            try:
                figures, moves = asyncio.run(measure(side, options, seed=number))
            except Exception as error:
                error.add_note(f"The end of the {name} server's log:\n{side.server.log[-3000:]}")
                raise
            runs[name].append(figures)
            played[name] += moves
            shown = "  ".join(f"{key} {figures[key]:.1f}" for key in HEADLINES)
            print(f"run {number}  {name:<10}  {shown}", flush=True)
    for name, moves in played.items():
        print(f"{name} played", ", ".join(f"{n} {move}" for move, n in moves.most_common()))
    return runs


def report(runs, options):
    medians = {
        name: {
            key: median(run[key] for run in figures) for key in figures[0].keys() - {"latencies"}
        }
        for name, figures in runs.items()
    }
    for name, figures in runs.items():
        # One run's p99 would rest on its ten slowest moves.
        latencies = [seconds for run in figures for seconds in run["latencies"]]
        medians[name]["p99_ms"] = percentile_ms(latencies, 99)
        medians[name]["steady_moves"] = len(latencies)
    title = f"Median of {options.runs}; {options.rooms} rooms of {PLAYERS}; {options.rate:g}/s"
    print(f"\n{title:<54}", *(f"{name:>10}" for name in medians), "production/peer")
    for key, label in (HEADLINES | DETAILS).items():
        row = {name: figures[key] for name, figures in medians.items() if key in figures}
        cells = [f"{row[name]:>10.2f}" if name in row else " " * 10 for name in medians]
        if key in HEADLINES and row.get("peer") and "production" in row:
            cells.append(f"{row['production'] / row['peer']:>14.2f}×")
        print(f"{label:<54}", *cells)
    summary = {
        json_name: {key: round(medians[name][key], 2) for key in HEADLINES}
        for name, json_name in JSON_NAMES.items()
        if name in medians
    }
    print(json.dumps(summary))


def main():
    options = read_options()
    with ExitStack() as cleanup:
        sides = set_up(options.only, cleanup)
        for name, side in sides.items():
            print(f"Making {options.rooms} rooms for {name}", flush=True)
            side.make_rooms(options.rooms)
        runs = run_in_turn(sides, options)
    report(runs, options)


if __name__ == "__main__":
    main()
