"""One run of one server, from a fresh process."""

import asyncio
import shlex
import signal
import subprocess
from contextlib import contextmanager

from tests.benchmarks.load.clients import LoadFailure
from tests.benchmarks.load.crowd import Crowd
from tests.benchmarks.load.meter import Meter, percentile_ms, resident_kb

WARM_UP_SECONDS = 3
IDLE_SECONDS = 30  # Long enough for every periodic duty of both servers.
STORING_SECONDS = 0.5  # The peer sends a move before it stores it.
MOST_UNPUBLISHED = 4  # For each move in flight.


async def measure(side, options, seed):
    """Returns the figures, and how many of each move were played."""
    stored_before = side.moves_stored()
    with side.running(), Crowd(seed) as crowd:
        figures = await _fill(side, crowd, options)
        figures |= await _steady(side, crowd, options)
        figures |= await _peak(side, crowd, options)
        await asyncio.sleep(STORING_SECONDS)
        stored = side.moves_stored() - stored_before
    if stored != crowd.played.total():
        raise LoadFailure(f"{crowd.played.total()} moves were played, and {stored} stored.")
    return figures, crowd.played


async def _fill(side, crowd, options):
    """A tenth of the rooms warm the server up. The rest show what a socket adds to it."""
    parties = side.parties()
    first = max(1, len(parties) // 10)
    await crowd.admit(parties[:first])
    await crowd.play_flat_out(WARM_UP_SECONDS, options.in_flight)
    sockets, kb = crowd.sockets, resident_kb(side.server)
    with _attached(side, options, "connect"), Meter(side.processes) as connecting:
        await crowd.admit(parties[first:])
    with _attached(side, options, "idle"), Meter(side.processes) as idle:
        await asyncio.sleep(IDLE_SECONDS)
    added = crowd.sockets - sockets
    return {
        "kb_per_socket": (resident_kb(side.server) - kb) / added,
        "connect_cpu_ms": 1000 * connecting.cpu["server"] / added,
        "idle_percent": idle.percent("server"),
    }


async def _steady(side, crowd, options):
    with _attached(side, options, "steady"), Meter(side.processes) as meter:
        latencies = await crowd.play_steadily(options.seconds, options.rate)
    return {
        "latencies": latencies,
        "p50_ms": percentile_ms(latencies, 50),
        "p99_ms": percentile_ms(latencies, 99),
        "steady_cpu_ms": 1000 * meter.cpu["server"] / len(latencies),
    }


async def _peak(side, crowd, options):
    published_before = side.moves_published()
    with _attached(side, options, "peak"), Meter(side.processes) as meter:
        moves = len(await crowd.play_flat_out(options.seconds, options.in_flight))
    # Work that a server puts off until after the run would be missing from its figures.
    if published_before is not None:
        published = side.moves_published() - published_before
        if moves - published > MOST_UNPUBLISHED * options.in_flight:
            raise LoadFailure(f"{moves} moves were played at peak, and {published} published.")
    ours = sum(meter.percent(name) for name in (*side.processes, "generator"))
    return {
        "peak": moves / meter.seconds,
        "cpu_ms": 1000 * meter.cpu["server"] / moves,
        **{f"{name}_cpu_ms": 1000 * meter.cpu[name] / moves for name in side.processes},
        "server_percent": meter.percent("server"),
        "generator_percent": meter.percent("generator"),
        "others_percent": max(0, meter.percent("machine") - ours),
    }


@contextmanager
def _attached(side, options, phase):
    if not options.attach or phase != options.during:
        yield
        return
    with subprocess.Popen(shlex.split(options.attach.format(pid=side.server.pid))) as profiler:
        try:
            yield
        finally:
            profiler.send_signal(signal.SIGINT)
