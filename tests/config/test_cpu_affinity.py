"""A busy server keeps its threads on one core, and gives the others back."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import pytest

from config.server.cpu_affinity import MOST_LOOKS, keep_to_one_core_if_busy

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux confines threads.")


def cores_allowed(loads):
    """To another thread, at each look at the load and then afterwards."""
    loads, seen = iter(loads), []

    def note():
        seen.append(other.submit(os.sched_getaffinity, 0).result())

    async def look():
        note()
        return next(loads)

    with ThreadPoolExecutor(1) as other:
        with ThreadPoolExecutor(1) as server:
            server.submit(asyncio.run, keep_to_one_core_if_busy(look)).result()
        note()
    return seen


@pytest.mark.parametrize("load", [0.1, 0.5, 1.9], ids=["quiet", "sharing", "parallel"])
def test_it_roams_unless_it_is_busy_with_python(load):
    assert cores_allowed([load]) == [os.sched_getaffinity(0)] * 2


def test_it_keeps_to_one_core_until_it_is_no_longer_busy():
    before, *during, after = cores_allowed([0.9, 0.9, 0.4])
    assert [len(each) for each in during] == [1, 1]
    assert during[0] <= before == after


def test_it_is_let_go_now_and_then_however_busy():
    before, *during, after = cores_allowed(repeat(1))
    assert len(during) == MOST_LOOKS
    assert before == after
