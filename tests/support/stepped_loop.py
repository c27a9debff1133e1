"""An event loop that runs on the test's own thread, and only when the test lets it."""

import asyncio
import selectors
from collections import deque
from functools import partial


class SteppedLoop(asyncio.SelectorEventLoop):
    """Its time stands still, and the jobs that it would give to threads wait in `jobs`."""

    def __init__(self):
        super().__init__(_StopWhenIdle(self))
        self.seconds = 0.0
        self.jobs = deque()

    def time(self):
        return self.seconds

    def run_in_executor(self, executor, func, *args):
        outcome = self.create_future()
        self.jobs.append((partial(func, *args), outcome))
        return outcome

    def run_until_idle(self):
        self.run_forever()

    def shut_down(self):
        while tasks := asyncio.all_tasks(self):
            for task in tasks:
                task.cancel()
            self.run_until_idle()
        self.close()


class _StopWhenIdle(selectors.SelectSelector):
    def __init__(self, loop):
        super().__init__()
        self._loop = loop

    def select(self, timeout=None):
        if timeout != 0:
            self._loop.stop()
        return []
