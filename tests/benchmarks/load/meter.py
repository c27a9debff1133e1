"""Time, CPU and memory, as the operating system counts them."""

import gc
from contextlib import suppress
from statistics import quantiles
from time import perf_counter, process_time

import psutil


class Meter:
    """Around a stretch of work: its `seconds`, and the `cpu` seconds of each named process."""

    def __init__(self, processes):
        self._processes = processes

    def __enter__(self):
        gc.disable()  # A pause in the generator would pass for the server's.
        self._cpu_before, self._start = self._cpu_so_far(), perf_counter()
        return self

    def __exit__(self, *_):
        self.seconds = perf_counter() - self._start
        self.cpu = {name: cpu - self._cpu_before[name] for name, cpu in self._cpu_so_far().items()}
        gc.enable()

    def percent(self, name):
        """Of one core."""
        return 100 * self.cpu[name] / self.seconds

    def _cpu_so_far(self):
        cpu = {name: _cpu_seconds(process.pid) for name, process in self._processes.items()}
        whole = psutil.cpu_times()
        machine = whole.user + whole.nice + whole.system
        return {**cpu, "generator": process_time(), "machine": machine}


def _cpu_seconds(pid):
    """With its children, living or not: PostgreSQL has one for each connection."""
    parent, seconds = psutil.Process(pid), 0
    for process in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            used = process.cpu_times()
            seconds += used.user + used.system + used.children_user + used.children_system
    return seconds


def resident_kb(process):
    return psutil.Process(process.pid).memory_info().rss / 1024


def percentile_ms(seconds, percent):
    return 1000 * quantiles(seconds, n=100, method="inclusive")[percent - 1]
