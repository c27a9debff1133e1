"""Break each part of the real stack while games are going on, and time the turn clocks.

python -m tests.benchmarks.faults [--rooms N] [--outage SECONDS] [--people N]
"""

import argparse
import asyncio
import statistics
import sys
from datetime import UTC, datetime

from tests.benchmarks.outboxes import outbox_faults
from tests.stack.events import start_through_two_crashes
from tests.stack.faults import clients_of, seconds_until, suffer
from tests.stack.harness import Embedded, Stack, missing_servers
from tests.stack.rooms import timeouts
from tests.support.site import Site

RECOVERY_SECONDS = 10
DELIVERY_SECONDS = 150  # A dead worker's claim on a message lasts two minutes.
TIMER_SECONDS, TIMED_ROOMS = 15, 12
LATENESS_BOUNDS = {"watched": 0.3, "unwatched": 1.5}


class Table:
    """Markdown, for docs/operations.md."""

    def __init__(self, *headings):
        self.rows = [[*headings, "in bounds"], ["---"] * (len(headings) + 1)]
        self.held = True

    def add(self, *cells, held):
        self.rows.append([*cells, "yes" if held else "NO"])
        self.held &= held
        print(f"Done: {cells[0]}", file=sys.stderr)

    def __str__(self):
        return "\n".join(f"| {' | '.join(map(str, row))} |" for row in self.rows)


def fault(table, installation, name, part, how, options):
    with Site(installation.url) as site:
        damage = suffer(installation, site, part, how, rooms=options.rooms, outage=options.outage)
    slowest = max(damage.seconds_to_true_state, damage.seconds_to_expiry)
    table.add(
        name,
        damage.acknowledged,
        damage.lost,
        damage.unasked,
        f"{damage.seconds_to_true_state:.1f} s",
        f"{damage.expiries.count(1)} of {len(damage.expiries)}",
        f"{damage.seconds_to_expiry:.1f} s",
        held=not (damage.lost or damage.unasked)
        and set(damage.expiries) == {1}
        and slowest <= RECOVERY_SECONDS,
    )


def rounds_start(table, stack, people):
    places, deals = asyncio.run(start_through_two_crashes(stack, people))
    table.add(
        "`kill -9` a Daphne as it seats them, and the worker as it deals",
        f"{places.count(1)} of {people}",
        f"{deals.count(1)} of {len(deals)}",
        held=places == [1] * people and set(deals) == {1},
    )


def clocks(table, installation, name):
    """Watched: until a socket is shown the next turn. Unwatched: until the timeout is stored."""
    with Site(installation.url) as site:
        lobbies = [site.room(clue_seconds=TIMER_SECONDS) for _ in range(2 * TIMED_ROOMS)]
        watchers, deadlines = asyncio.run(_watch_half(installation, lobbies))
    lateness = {
        "watched": [each.lateness[0] for each in watchers],
        "unwatched": [_expiry(installation, code) - due for code, due in deadlines.items()],
    }
    for kind, seconds in lateness.items():
        table.add(
            f"{name}, {kind}",
            len(seconds),
            f"{statistics.median(seconds):.2f} s",
            f"{max(seconds):.2f} s",
            held=max(seconds) <= LATENESS_BOUNDS[kind],
        )


async def _watch_half(installation, lobbies):
    watchers, deadlines = [], {}
    async with asyncio.TaskGroup() as group:
        tasks = []
        for index, sockets in enumerate(lobbies):
            await asyncio.to_thread(sockets[0].start)
            clients = await asyncio.to_thread(clients_of, installation, sockets)
            if index % 2:
                deadlines[sockets[0].code] = sockets[0].match["deadline"]
            else:
                watchers.append(clients[0])
                tasks += [group.create_task(client.stay_connected()) for client in clients]
        await asyncio.sleep(TIMER_SECONDS + LATENESS_BOUNDS["unwatched"])
        await seconds_until(lambda: all(each.lateness for each in watchers))
        await seconds_until(lambda: all(timeouts(installation, code) for code in deadlines))
        for task in tasks:
            task.cancel()
    return watchers, deadlines


def _expiry(installation, code):
    """When the room's first timeout was stored."""
    [(text,)] = installation.query(
        "SELECT CAST(MIN(made_at) AS text) FROM rooms_move"
        " WHERE match_id = (SELECT match_id FROM rooms_room WHERE code = %s)",
        code,
    )
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, default=6)
    parser.add_argument("--outage", type=float, default=8)
    parser.add_argument("--people", type=int, default=200, help="at an event")
    options = parser.parse_args()
    if missing := missing_servers():
        sys.exit(f"This needs {' and '.join(missing)} installed.")

    timers = Table("timer", "turns", "median lateness", "worst")
    faults = Table(
        "fault", "moves", "lost", "doubled", "true state in", "turns expired once", "expired in"
    )
    events = Table("fault in a round's start", "people at exactly one table", "tables dealt once")
    with Stack() as stack:
        clocks(timers, stack, "production")
        fault(faults, stack, "`kill -9` a Daphne", stack.daphnes[0], "kill", options)
        fault(faults, stack, "`kill -9` the worker", stack.worker, "kill", options)
        fault(faults, stack, "`kill -9` beat", stack.beat, "kill", options)
        fault(faults, stack, "restart Redis", stack.redis, "stop", options)
        fault(faults, stack, "restart PostgreSQL", stack.postgres, "stop", options)
        rounds_start(events, stack, options.people)
    with Embedded() as embedded:
        clocks(timers, embedded, "embedded")
        fault(faults, embedded, "`kill -9` embedded", embedded.daphnes[0], "kill", options)
    outboxes = Table("fault", "messages", "lost", "doubled", "delivered in")
    for name, copies, seconds in outbox_faults(options.outage):
        lost, doubled = copies.count(0), sum(each > 1 for each in copies)
        held = not (lost or doubled) and seconds <= DELIVERY_SECONDS
        outboxes.add(name, len(copies), lost, doubled, f"{seconds:.0f} s", held=held)
    print(faults, events, outboxes, timers, sep="\n\n")
    sys.exit(
        0
        if all(each.held for each in (faults, events, outboxes, timers))
        else "A bound was missed."
    )


if __name__ == "__main__":
    main()
