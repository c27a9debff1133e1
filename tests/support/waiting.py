import threading
import time
from contextlib import contextmanager

PATIENCE = 30
"""Seconds before a wait fails. It bounds a hang, and measures nothing."""

_background_work = []


def wait_until(condition, patience=PATIENCE):
    """Poll for something that the site does by itself, and return it."""
    began = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - began
        assert waited < patience, "It never happened."
        for work in _background_work:
            work()
        threading.Event().wait(min(waited / 20, 0.02) if _background_work else 0.02)
    return result


@contextmanager
def while_waiting(work):
    """A site that has no thread of its own does its periodic work whenever the test waits."""
    _background_work.append(work)
    try:
        yield
    finally:
        _background_work.remove(work)
