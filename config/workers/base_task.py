"""The base of every task, which keeps slow work from crowding out play."""

from collections import defaultdict
from threading import Lock
from typing import Any

from celery import Task
from django.conf import settings

_running: defaultdict[str, Lock] = defaultdict(Lock)


class NonOverlappingTask(Task):  # type: ignore[type-arg]
    """A periodic task is skipped while this worker is still running the last one.

    So however slow one is, it takes one thread, and the rest are there for turns.
    """

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        is_periodic = any(
            self.name == each["task"] for each in settings.CELERY_BEAT_SCHEDULE.values()
        )
        if self.request.called_directly or not is_periodic:
            return super().__call__(*args, **kwargs)
        if not _running[self.name].acquire(blocking=False):
            return None
        try:
            return super().__call__(*args, **kwargs)
        finally:
            _running[self.name].release()
