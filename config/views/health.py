"""For load balancers and uptime monitors."""

import logging
from collections import deque
from contextlib import suppress
from datetime import timedelta
from tempfile import TemporaryFile
from time import monotonic

from django.conf import settings
from django.core.cache import caches
from django.db import Error as DatabaseError
from django.db import ProgrammingError, connection, transaction
from django.db.models import Min
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import RedisError

from rooms.models import Room

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 3
STALLED_AFTER = timedelta(seconds=10)
TRIAL_BYTES = 256 * 1024
TRIALS_AT_ONCE, TRIAL_SECONDS = 5, 5
_FILL_A_TABLE = (
    "CREATE TEMPORARY TABLE trial AS SELECT repeat('x', 1024) FROM generate_series(1, %s)"
)


class Disk:
    """Anyone can ask for /healthz, so past a few trials in a row the last one's answer stands."""

    def __init__(self) -> None:
        self._tried_at: deque[float] = deque(maxlen=TRIALS_AT_ONCE)
        self._is_writable = True

    def is_writable(self) -> bool:
        now = monotonic()
        if len(self._tried_at) < TRIALS_AT_ONCE or now - self._tried_at[0] > TRIAL_SECONDS:
            self._tried_at.append(now)
            try:
                write_trial()
            except (DatabaseError, OSError) as error:
                logger.error("The database can't be written to: %s", error)
                self._is_writable = False
            else:
                self._is_writable = True
        return self._is_writable


disk = Disk()


def write_trial() -> None:
    """It asks for new space, since a full disk still takes small changes to what is there."""
    with transaction.atomic(), connection.cursor() as cursor:
        if settings.EMBEDDED:
            cursor.execute("PRAGMA user_version = 0")  # A page to commit, and no change.
            with TemporaryFile(dir=settings.DATA_DIR) as file:
                file.write(bytes(TRIAL_BYTES))
        else:
            # A user who may make no temporary table still learns if the database is read-only.
            with suppress(ProgrammingError):
                cursor.execute(_FILL_A_TABLE, [TRIAL_BYTES // 1024])
            transaction.set_rollback(True)


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """503 only if no move can be stored: play goes on, more slowly, without Redis or Celery."""
    overdue, redis = _oldest_overdue(), _redis_state()
    database = "down" if overdue is None else "ok" if disk.is_writable() else "unwritable"
    if overdue is None or database != "ok":
        status = "down"
    else:
        status = "degraded" if redis == "down" or overdue > STALLED_AFTER else "ok"
    report = {
        "status": status,
        "database": database,
        "redis": redis,
        "oldest_overdue_seconds": None if overdue is None else round(overdue.total_seconds(), 1),
    }
    return JsonResponse(report, status=503 if status == "down" else 200)


def _oldest_overdue() -> timedelta | None:
    """None if the database doesn't answer."""
    if not (settings.EMBEDDED or _pool_answers()):
        return None
    try:
        oldest = Room.objects.aggregate(oldest=Min("due_at"))["oldest"]
    except DatabaseError:
        return None
    return max(timezone.now() - oldest, timedelta()) if oldest else timedelta()


def _pool_answers() -> bool:
    """A page would wait out a restart of the database, which a monitor wants to hear about."""
    import psycopg  # Slow to import, and an embedded server has no use for it.

    pool = connection.pool  # type: ignore[attr-defined]
    try:
        pool.open()
        pool.check()
        with pool.connection(PATIENCE_SECONDS):
            return True
    except psycopg.Error:
        return False


def _redis_state() -> str:
    if settings.EMBEDDED:
        return "unused"
    try:
        caches["redis"].get("healthz")
    except RedisError:
        return "down"
    return "ok"
