"""What a move, a page and the sweep cost at the usual size, and at ten times it or more.

    .venv/bin/python -m tests.benchmarks.growth

It runs one Daphne on PostgreSQL and Redis, with the load benchmark's players. Last it runs
`repeats`, which can fail.
"""

import argparse
import asyncio
import subprocess
import sys
from collections import Counter
from statistics import median
from time import perf_counter

import httpx
import psycopg

from tests.benchmarks.growth import events
from tests.benchmarks.growth.rushes import deploy, joins_at_once, midnight
from tests.benchmarks.growth.stalls import stalls
from tests.benchmarks.load.crowd import Crowd
from tests.benchmarks.load.meter import Meter, percentile_ms, resident_kb
from tests.benchmarks.load.sides import PLAYERS, Cluehouse, call_inside, installed

SEED = "tests.benchmarks.growth.seed"
RATE = 50
SAMPLES = 100
WATCHERS = 80
JOINS = 400
RUSH = 2000


def show(title, **figures):
    print(f"{title:<44}", *(f"{name} {each:.1f}" for name, each in figures.items()), flush=True)


async def one_room(side, title, room):
    with Meter(side.processes) as meter:
        moves = [(await room.move())[1] for _ in range(SAMPLES)]
    # Fewer than a member may send at once.
    chats = [await room.chat("Hello") for _ in range(9)]
    cpu_ms = 1000 * meter.cpu["server"] / SAMPLES
    show(title, move_ms=percentile_ms(moves, 50), cpu_ms=cpu_ms, chat_ms=percentile_ms(chats, 50))


def pages(side, title):
    code, cookies = side.rooms[0]
    paths = {"home": "/", "room": f"/r/{code}/", "history": f"/r/{code}/history/"}
    with httpx.Client(base_url=side.url, headers={"Cookie": cookies[0]}, trust_env=False) as http:

        def page_ms(path):
            loads = [http.get(path, follow_redirects=True).raise_for_status() for _ in range(21)]
            return 1000 * median(load.elapsed.total_seconds() for load in loads)

        figures = {f"{name}_ms": page_ms(path) for name, path in paths.items()}
        figures["daily_result_ms"] = page_ms("/daily/")
    show(title, **figures, sweep_ms=call_inside(side.installation, f"{SEED}.sweep_ms"))


async def steadily(side, crowd):
    with Meter(side.processes) as meter:
        moves = await crowd.play_steadily(10, RATE)
    show(
        f"{crowd.sockets} sockets, {RATE} moves a second",
        p50_ms=percentile_ms(moves, 50),
        p99_ms=percentile_ms(moves, 99),
        server_percent=meter.percent("server"),
        server_mb=resident_kb(side.server) / 1024,
    )


async def beside_a_held_lock(side, held, other):
    """One room's lock is held for a second, with a move waiting for it."""

    async def slowest_in_a_second():
        end, moves = perf_counter() + 1, []
        while perf_counter() < end:
            moves.append((await other.move())[1])
        return 1000 * max(moves)

    usual = await slowest_in_a_second()
    with psycopg.connect(side.installation.database_url) as database:
        database.execute(
            "SELECT FROM rooms_room WHERE code = %s FOR UPDATE", [held.clients[0].code]
        )
        waiting = asyncio.create_task(held.move())
        beside = await slowest_in_a_second()
    waited = 1000 * (await waiting)[1]
    show("Another room's slowest move", usual_ms=usual, beside_lock_ms=beside, held_room_ms=waited)


async def grow(side, rooms):
    stack, (code, _) = side.installation, side.rooms[0]
    *usual, watched = side.parties()
    with Crowd() as crowd:
        await crowd.admit(usual[:1])
        await one_room(side, "A room of 8", crowd.rooms[0])
        await asyncio.to_thread(pages, side, "Pages")
        await crowd.admit([watched])
        await one_room(side, f"A room of 8 with {WATCHERS} watchers", crowd.rooms[1])
    with Crowd() as crowd:
        await asyncio.to_thread(call_inside, stack, f"{SEED}.add_history", code, 1_000, 10_000)
        await asyncio.to_thread(call_inside, stack, f"{SEED}.add_attempts", 1_000_000)
        usual = side.parties()[:rooms]
        await crowd.admit(usual[:2])
        await one_room(side, "A room of 1,000 matches, 10,000 messages", crowd.rooms[0])
        await asyncio.to_thread(pages, side, "Its pages, with a million attempts")
        await beside_a_held_lock(side, *crowd.rooms)
        await crowd.admit(usual[2 : rooms // 10])
        await steadily(side, crowd)
        await crowd.admit(usual[rooms // 10 :])
        await steadily(side, crowd)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=1250, help=f"of {PLAYERS} sockets each")
    rooms = parser.parse_args().rooms
    with installed("production") as stack:
        side = Cluehouse(stack)
        side.make_rooms(rooms)
        side.make_rooms(1, watchers=WATCHERS)
        call_inside(stack, f"{SEED}.finish_todays_board", side.rooms[0][0])
        with side.running():
            show(f"{JOINS} joins at once", **joins_at_once(side, JOINS))
        with side.running():
            asyncio.run(grow(side, rooms))
        with side.running():
            returning = min(rooms, RUSH // PLAYERS)
            show(f"A deploy, {returning * PLAYERS} players", **asyncio.run(deploy(side, returning)))
        with side.running():
            show(f"Midnight, {RUSH} first visits in a minute", **asyncio.run(midnight(side, RUSH)))
        with side.running():
            worst = Counter(asyncio.run(stalls(side)))
        for request, ms in worst.most_common(3):
            show(f"Of {len(worst)} requests, {request}", other_rooms_ms=ms)
    events.measure()
    sys.exit(subprocess.call([sys.executable, "-m", "tests.benchmarks.growth.repeats"]))


if __name__ == "__main__":
    main()
