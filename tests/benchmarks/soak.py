"""Whether the server's memory levels off, while people come, play, chat and go.

    .venv/bin/python -m tests.benchmarks.soak [--minutes N]

Each lap, 400 sockets open in the next 50 of 250 rooms, load their pages, play and close.
"""

import argparse
import asyncio
from itertools import count
from time import perf_counter

import httpx

from tests.benchmarks.load.crowd import Crowd
from tests.benchmarks.load.meter import resident_kb
from tests.benchmarks.load.sides import Cluehouse, installed

ROOMS, ROOMS_A_LAP = 250, 50


async def soak(side, minutes):
    began, moves = perf_counter(), 0
    for lap in count():
        first = lap * ROOMS_A_LAP % ROOMS
        with Crowd(lap) as crowd:
            await crowd.admit(side.parties()[first : first + ROOMS_A_LAP])
            await asyncio.to_thread(load_pages, side, side.rooms[first : first + ROOMS_A_LAP])
            moves += len(await crowd.play_flat_out(5, 2))
            for room in crowd.rooms:
                await room.chat(f"Lap {lap}")
            elapsed, mb = (perf_counter() - began) / 60, resident_kb(side.server) / 1024
        print(f"{elapsed:5.1f} minutes  {moves:6} moves  {mb:6.1f} MB", flush=True)
        if elapsed >= minutes:
            return


def load_pages(side, rooms):
    with httpx.Client(base_url=side.url, trust_env=False) as http:
        for code, cookies in rooms:
            for path in ("/", f"/r/{code}/", "/daily/"):
                http.get(path, headers={"Cookie": cookies[0]}).raise_for_status()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=20)
    minutes = parser.parse_args().minutes
    with installed("production") as stack:
        side = Cluehouse(stack)
        side.make_rooms(ROOMS)
        with side.running():
            asyncio.run(soak(side, minutes))


if __name__ == "__main__":
    main()
