"""The scheduler that Celery beat runs."""

import logging
from functools import cached_property
from typing import Any

from celery.beat import ScheduleEntry, Scheduler
from django.conf import settings

logger = logging.getLogger(__name__)


class BacklogAwareScheduler(Scheduler):
    """Skips an entry that names a queue for as long as that queue has a backlog.

    Sweeps would otherwise pile up while the workers are down, and while they are behind, each
    sweep would hand out the same rooms again.
    """

    def setup_schedule(self) -> None:
        super().setup_schedule()
        logger.info("Beat is running %s", ", ".join(self.schedule))

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        """If the clock is put back, Celery sends nothing until it has caught up."""
        for entry in self.schedule.values():
            if entry.last_run_at and entry.last_run_at > (now := entry.default_now()):
                entry.last_run_at = now
                self.populate_heap()
        return super().tick(*args, **kwargs)

    @cached_property
    def producer(self) -> Any:
        """It connects when used. Celery's own would wait for Redis, up to 30 s between tries."""
        return self.app.amqp.Producer(self.connection, auto_declare=False)

    def apply_entry(self, entry: ScheduleEntry, producer: Any = None) -> None:
        settings.BEAT_PULSE_FILE.touch()
        queue = (entry.options or {}).get("queue")
        try:
            if not (queue and producer.channel.queue_declare(queue).message_count):
                self.apply_async(entry, producer, advance=False)
        except Exception as error:
            logger.warning("Beat could not send %s: %s", entry.name, error)
            # A channel that has failed to reconnect never works again.
            self.connection.collect()
            del self.connection, self.producer
