"""How a Celery worker takes tasks from Redis."""

import logging
from typing import Any

from celery.worker.consumer import Consumer
from celery.worker.state import maybe_shutdown

logger = logging.getLogger(__name__)


class ReconnectingConsumer(Consumer):
    """Tries Redis every second. Celery backs off to 30 s, and overdue turns would wait as long."""

    def ensure_connected(self, conn: Any) -> Any:
        conn.ensure_connection(
            lambda error, wait: logger.warning("Redis is out of reach: %s", error),
            interval_start=1,
            interval_max=1,
            callback=maybe_shutdown,
        )
        return super().ensure_connected(conn)
