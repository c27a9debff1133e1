"""How long it takes to arrive, in this checkout and in an earlier commit, turn about.

    .venv/bin/python -m tests.benchmarks.arrival [ROW ...]

docs/performance.md describes each row.
"""

import argparse
import re
import signal
from contextlib import ExitStack, suppress
from statistics import median
from time import perf_counter

import httpx
import psutil
import uvloop

from tests.benchmarks.arrival import visits
from tests.benchmarks.arrival.sides import Version, exported
from tests.benchmarks.growth import rushes
from tests.benchmarks.load.sides import PLAYERS, allow_many_sockets
from tests.stack.harness import ROOT
from tests.support.waiting import wait_until

VISITS_A_SECOND = 2000 / 60
PATIENCE_AT_MIDNIGHT = 20


def invitation(version, options):
    with version.embedded() as side:
        return visits.on_a_slow_line(side, visits.invitation, options.runs)


def caddy(version, options):
    with version.production(through_proxy=True) as side:
        return visits.on_a_slow_line(side, visits.invitation, options.runs)


def daily(version, options):
    with version.embedded() as side:
        return visits.on_a_slow_line(side, visits.first_daily_move, options.runs)


def joins(version, options):
    with version.production(through_proxy=False) as side:
        rushes.joins_at_once(side, PLAYERS)  # So that the server is not drawing its first pages.
        return rushes.joins_at_once(side, options.joins)


def midnight(version, options):
    with version.production(through_proxy=True) as side:
        files = visits.daily_files(side)
        seconds = options.visits / VISITS_A_SECOND
        rush = rushes.midnight(side, options.visits, seconds, files, PATIENCE_AT_MIDNIGHT)
        return {"files": sum(map(len, files)), **uvloop.run(rush)}


def serve(version, options):
    def has_a_page():
        with suppress(httpx.ConnectError):
            stylesheet = re.search(r'"(/static/[^"]+\.css)"', http.get("/").text)[1]
            return http.get(stylesheet).raise_for_status()

    seconds, cpu = [], []
    with version.embedded() as side, httpx.Client(base_url=side.url, trust_env=False) as http:
        has_a_page()
        for _ in range(options.runs):
            side.server.stop()
            began = perf_counter()
            side.server.launch()
            wait_until(has_a_page)
            seconds.append(perf_counter() - began)
            cpu.append(sum(psutil.Process(side.server.pid).cpu_times()[:4]))
    return {"seconds": median(seconds), "cpu_seconds": median(cpu)}


ROWS = {row.__name__: row for row in (invitation, caddy, daily, serve, joins, midnight)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of {', '.join(ROWS)}")
    parser.add_argument("--against", default="4693a41", help="a commit, or '' for none")
    parser.add_argument("--runs", type=int, default=3, help="of each visit and start")
    parser.add_argument("--joins", type=int, default=400)
    parser.add_argument("--visits", type=int, default=2000, help="at midnight, at the same rate")
    options = parser.parse_args()
    if unknown := set(options.rows) - ROWS.keys():
        parser.error(f"There is no row called {unknown.pop()}.")
    allow_many_sockets()
    # So that the servers are ended and their data deleted, as on Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as closing:
        code = {"this": ROOT}
        if options.against:
            code[options.against] = closing.enter_context(exported(options.against))
        versions = {name: closing.enter_context(Version(each)) for name, each in code.items()}
        for row in options.rows or ROWS:
            for name, version in versions.items():
                figures = ROWS[row](version, options).items()
                shown = (f"{label} {round(figure, 2):g}" for label, figure in figures)
                print(f"{row:<11}{name:<9}", *shown, sep="  ", flush=True)


if __name__ == "__main__":
    main()
