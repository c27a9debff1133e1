"""The scheduler that Celery beat runs."""

import logging
from typing import Any

from celery.beat import ScheduleEntry, Scheduler
from django.conf import settings
from redis import RedisError

logger = logging.getLogger(__name__)


class PatientScheduler(Scheduler):
    """Skips an entry that names a queue for as long as that queue has a backlog.

    Sweeps would otherwise pile up while the workers are down, and while they are behind, each
    sweep would hand out the same rooms again.
    """

    def setup_schedule(self) -> None:
        super().setup_schedule()
        logger.info("Beat is running %s", ", ".join(self.schedule))

    def apply_entry(self, entry: ScheduleEntry, producer: Any = None) -> None:
        settings.BEAT_PULSE_FILE.touch()
        queue = (entry.options or {}).get("queue")
        try:
            if not (queue and producer.channel.queue_declare(queue).message_count):
                super().apply_entry(entry, producer)
        except RedisError as error:
            logger.warning("Redis is out of reach: %s", error)
