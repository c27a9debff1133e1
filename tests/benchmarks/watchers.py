"""How much a crowd on the watch-only link slows the players' moves.

python -m tests.benchmarks.watchers [--watchers 1000] [--moves 60] [--rounds 3] [--production]

Rounds with and without the watchers take turns, so that a busy machine slows both alike. The
watchers are in a process of their own, at a low priority, since in life they are other computers.
"""

import argparse
import asyncio
import json
import multiprocessing
import os
import time
from contextlib import contextmanager, nullcontext
from random import Random
from statistics import median

import django
import psutil
from websockets.asyncio.client import connect

from config.server.open_files import raise_open_files_limit
from tests.benchmarks.load.meter import percentile_ms

MOST_SLOWDOWN = 2
SECONDS_A_MOVE = 0.15  # A large team, all picking.
PATIENCE = 120


async def watch(url, key, count, pipe):
    """Open the sockets, and when asked, say when each was last sent a view of the match."""
    last_views, opening, all_in = {}, asyncio.Semaphore(50), asyncio.Event()

    async def watcher(number):
        address = f"{url.replace('http', 'ws', 1)}/ws/v1/w/{key}/?pulse"
        async with opening:
            socket = await connect(address, origin=url, proxy=None, open_timeout=PATIENCE)
        async for frame in socket:
            if '"match":' in frame:
                last_views[number] = time.time(), frame
            if len(last_views) == count:
                all_in.set()

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(watcher(number)) for number in range(count)]
        await all_in.wait()
        pipe.send(None)
        await asyncio.to_thread(pipe.recv)
        pipe.send([(at, json.loads(frame)["match"]) for at, frame in last_views.values()])
        for task in tasks:
            task.cancel()


def run_crowd(*arguments):
    raise_open_files_limit()
    os.nice(10)
    asyncio.run(watch(*arguments))


@contextmanager
def crowd(url, key, count):
    """Yields a function that gives each watcher's last match, and when it came."""
    ours, theirs = multiprocessing.Pipe()
    process = multiprocessing.Process(target=run_crowd, args=(url, key, count, theirs), daemon=True)
    process.start()

    def answer():
        if not ours.poll(PATIENCE):
            raise TimeoutError("The watchers did not answer.")
        return ours.recv()

    def last_views():
        ours.send(None)
        return answer()

    try:
        answer()
        yield last_views
    finally:
        process.kill()
        process.join()


def timed_picks(guesser, moves, rng):
    """From sending each move to its acknowledgement, which follows its view."""
    step, seconds = guesser.sync().match["step"], []
    for number in range(moves):
        time.sleep(SECONDS_A_MOVE * rng.uniform(0.5, 1.5))
        began = time.perf_counter()
        guesser.do("move", step=step, action={"type": "pick", "card": number % 25})
        seconds.append(time.perf_counter() - began)
    return seconds


def measure(installation, options):
    from tests.support.classic import ClassicMatch
    from tests.support.site import Site

    server, rng = psutil.Process(installation.daphnes[0].pid), Random(0)
    moves, cpu, delays = {0: [], options.watchers: []}, {0: 0, options.watchers: 0}, []
    with Site(installation.url) as site:
        match = ClassicMatch(site.room())
        match.give_clue()
        match.sockets[0].do("new_watch_link")
        [(key,)] = installation.query("SELECT watch_key FROM rooms_room")
        guesser = match.guesser
        timed_picks(guesser, 5, rng)
        for count in [0, options.watchers] * options.rounds:
            with crowd(installation.url, key, count) if count else nullcontext() as last_views:
                time.sleep(2)  # For the last crowd to be gone, or this one to be settled.
                cpu_before = sum(server.cpu_times()[:2])
                moves[count] += timed_picks(guesser, options.moves, rng)
                moved_at = time.time()
                cpu[count] += sum(server.cpu_times()[:2]) - cpu_before
                if last_views:
                    time.sleep(5)
                    views = last_views()
                    assert all(seen["view"] == match_view(guesser) for _, seen in views)
                    delays += [at - moved_at for at, _ in views]
    return moves, cpu, delays


def match_view(guesser):
    return {**guesser.view, "actions": {}}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--watchers", type=int, default=1000)
    parser.add_argument("--moves", type=int, default=60, help="in each round")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--production", action="store_true", help="with PostgreSQL and Redis")
    options = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    from tests.stack.harness import PreparedEmbedded, Stack

    with Stack(1) if options.production else PreparedEmbedded() as installation:
        moves, cpu, delays = measure(installation, options)
    for count, seconds in moves.items():
        print(
            f"{count:5} watchers: a move takes {1000 * median(seconds):.1f} ms,"
            f" p95 {percentile_ms(seconds, 95):.1f} ms;"
            f" the server's CPU is {1000 * cpu[count] / len(seconds):.1f} ms a move"
        )
    alone, watched = moves.values()
    slowdowns = [percentile_ms(watched, p) / percentile_ms(alone, p) for p in (50, 95)]
    print(f"Slowdown: {slowdowns[0]:.2f} times at the median, and {slowdowns[1]:.2f} at p95")
    print(f"Watchers saw the last move after {median(delays):.2f} s, all by {max(delays):.2f} s")
    raise SystemExit(max(slowdowns) > MOST_SLOWDOWN)


if __name__ == "__main__":
    main()
