"""For load balancers and uptime monitors."""

from datetime import timedelta

import psycopg
from django.conf import settings
from django.core.cache import caches
from django.db import Error as DatabaseError
from django.db import connection
from django.db.models import Min
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from redis import RedisError

from rooms.models import Room

PATIENCE_SECONDS = 3
STALLED_AFTER = timedelta(seconds=10)


@require_safe
@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """503 only without the database: play goes on, more slowly, without Redis or Celery."""
    overdue, redis = _oldest_overdue(), _redis_state()
    if overdue is None:
        status = "down"
    else:
        status = "degraded" if redis == "down" or overdue > STALLED_AFTER else "ok"
    report = {
        "status": status,
        "database": "down" if overdue is None else "ok",
        "redis": redis,
        "oldest_overdue_seconds": None if overdue is None else round(overdue.total_seconds(), 1),
    }
    return JsonResponse(report, status=503 if overdue is None else 200)


def _oldest_overdue() -> timedelta | None:
    """None if the database doesn't answer."""
    try:
        # A page would wait out a restart of the database, which a monitor wants to hear about.
        if pool := getattr(connection, "pool", None):
            pool.open()
            pool.check()
            with pool.connection(PATIENCE_SECONDS):
                pass
        oldest = Room.objects.aggregate(oldest=Min("due_at"))["oldest"]
    except (DatabaseError, psycopg.Error):
        return None
    return max(timezone.now() - oldest, timedelta()) if oldest else timedelta()


def _redis_state() -> str:
    if settings.EMBEDDED:
        return "unused"
    try:
        caches["redis"].get("healthz")
    except RedisError:
        return "down"
    return "ok"
