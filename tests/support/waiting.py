import threading
import time

PATIENCE = 30
"""Seconds before a wait fails. It bounds a hang, and measures nothing."""


def wait_until(condition, patience=PATIENCE):
    """Poll for something that another thread or process does, and return it."""
    give_up = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < give_up, "It never happened."
        threading.Event().wait(0.02)
    return result
