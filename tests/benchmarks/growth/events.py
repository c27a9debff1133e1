"""An event's joins, the start and end of a round, and a move at a table beside one in a lone room.

    .venv/bin/python -m tests.benchmarks.growth.events

It runs 200 people on PostgreSQL and Redis, then 30 on the embedded server. All come from one
address, under the usual limits, and a refusal stops it.
"""

import argparse
import asyncio
from statistics import median
from time import perf_counter

from tests.benchmarks.load.meter import Meter
from tests.benchmarks.load.sides import Cluehouse, allow_many_sockets
from tests.stack.events import gathered, until
from tests.stack.harness import PreparedEmbedded, Stack
from tests.support.classic import CLUE

MOVES = 150  # Fewer than a socket may send at once.
TIME_TO_GATHER = 10


def show(title, **figures):
    print(f"{title:<44}", *(f"{name} {each:.2f}" for name, each in figures.items()), flush=True)


def cpu_of(meter):
    return sum(cpu for name, cpu in meter.cpu.items() if name not in ("generator", "machine"))


async def move(phone, name, **fields):
    await phone.do("move", step=phone.view["match"]["step"], action={"type": name, **fields})


async def moves_at(side, phones):
    """The first of these phones' rooms: a pick's median time, and all the site's CPU for each."""

    def on_turn():
        return next((each for each in phones if each.view["match"]["your_turn"]), None)

    giver, took = on_turn(), []
    await move(giver, "clue", word=CLUE, number=1)
    phones = [
        each
        for each in phones
        if each.view["room"]["members"][0] == giver.view["room"]["members"][0]
    ]
    await until(on_turn)
    guesser = on_turn()
    with Meter(side.processes) as meter:
        for number in range(MOVES):
            began = perf_counter()
            await move(guesser, "pick", card=number % 25)
            took.append(perf_counter() - began)
    return {"move_ms": 1000 * median(took), "cpu_ms": 1000 * cpu_of(meter) / MOVES}


async def event(installation, people, game, join_seconds):
    side = Cluehouse(installation)
    joining = Meter(side.processes).__enter__()
    async with gathered(side.url, people, game=game, over_seconds=join_seconds) as (host, phones):
        joining.__exit__()
        show(
            f"{people} join {game}",
            seconds=joining.seconds,
            worst_wait_s=max(each.seconds_to_join for each in phones),
            cpu_ms_each=1000 * cpu_of(joining) / people,
            most_kb_to_a_phone=max(each.received for each in phones) / 1000,
        )

        def last(what):
            return max(each.first_seen[what] for each in phones)

        with Meter(side.processes) as meter:
            began = perf_counter()
            await host.do("start_round", after=0)
            seated = perf_counter()
            await until(lambda: all("match" in each.first_seen for each in phones))
        show(
            "A round starts",
            seated_s=seated - began,
            all_at_tables_s=last("event") - began,
            all_dealt_after_countdown_s=last("match") - began - TIME_TO_GATHER,
            cpu_s=cpu_of(meter),
        )

        if game == "classic":
            at_table = await moves_at(side, phones)
            async with gathered(side.url, 5, form="/new/") as (first, others):
                await first.do("start", after=0)
                await until(lambda: all(each.view["match"] for each in others))
                alone = await moves_at(side, [first, *others])
            show("A move at a table", **at_table)
            show("A move in a lone room", **alone)

        with Meter(side.processes) as meter:
            for _ in range(2):  # The results, and then the standings.
                await host.do("end_round", round=1)
            await until(lambda: all("event" in each.view.get("you", {}) for each in phones))
        show("A round ends", all_see_standings_s=meter.seconds, cpu_s=cpu_of(meter))
        report = (await host.http.get(f"{host.page.url.path}report.xlsx")).raise_for_status()
        show("The report", xlsx_s=report.elapsed.total_seconds())


def measure(people=200, game="classic", join_seconds=45, only=None):
    allow_many_sockets()
    if only != "embedded":
        with Stack(daphnes=1) as stack:
            asyncio.run(event(stack, people, game, join_seconds))
    if only != "production":
        print("Embedded")
        with PreparedEmbedded() as embedded:
            asyncio.run(event(embedded, 30, game, join_seconds=5))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--game", default="classic")
    parser.add_argument("--join-seconds", type=float, default=45)
    parser.add_argument("--only", choices=["production", "embedded"])
    measure(**vars(parser.parse_args()))
