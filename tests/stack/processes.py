"""A server process that a test can stop, kill and bring back."""

import os
import random
import signal
import socket
import subprocess
from contextlib import suppress

import psutil

from tests.support.waiting import PATIENCE, wait_until

HOST = "127.0.0.1"
START_PATIENCE = 4 * PATIENCE
# Below the ports that outgoing connections get, so that none takes a stopped server's.
PORTS = range(20_000, 32_000)


def _own_ports():
    """Each process of a parallel run has a share, for the same reason."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    share = PORTS[worker :: int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))]
    return iter(random.SystemRandom().sample(share, len(share)))


_ports = _own_ports()


def free_port():
    for port in _ports:
        with socket.socket() as probe, suppress(OSError):
            probe.bind((HOST, port))
            return port
    raise OSError("No port is free.")


class Process:
    """`is_ready` is given what the process has written since it last started."""

    def __init__(self, command, log_file, is_ready, *, stop_with=signal.SIGTERM, **how):
        self.command = [str(word) for word in command]
        self.log_file = log_file
        self._is_ready = is_ready
        self._stop_with = stop_with
        self._how = how
        self._running = None
        self._log_start = 0

    @property
    def pid(self):
        return self._running.pid

    @property
    def is_running(self):
        return self._running is not None and self._running.poll() is None

    @property
    def log(self):
        return self.log_file.read_bytes()[self._log_start :].decode(errors="replace")

    def launch(self):
        """Start it, unless it is running, and don't wait."""
        if self.is_running:
            return
        with self.log_file.open("ab") as log:
            self._log_start = log.tell()
            self._running = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._how
            )

    def start(self):
        self.launch()
        wait_until(lambda: not self.is_running or self._is_ready(self.log), START_PATIENCE)
        assert self.is_running, f"{self.command} stopped:\n{self.log}"

    def stop(self):
        if self.is_running:
            self._running.send_signal(self._stop_with)
            self._running.wait(PATIENCE)

    def kill(self):
        """As `kill -9` on it and its children."""
        if self.is_running:
            children = psutil.Process(self.pid).children(recursive=True)
            self._running.kill()
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
            self._running.wait()

    def restart(self):
        self.stop()
        self.start()


def saying(words):
    return lambda log: words in log
