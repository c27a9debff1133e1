"""Any number of processes, on PostgreSQL and Redis. docs/deploy.md lists what to set."""

import os
import tempfile
from pathlib import Path
from typing import Any

from psycopg_pool import ConnectionPool

from config.settings.base import *  # noqa: F403
from config.settings.base import CELERY_BEAT_SCHEDULE, DEBUG, LOGGING, PAGE_THREADS, env
from config.settings.deployment import LOOPBACK, read_deployment
from config.settings.redis_prefix import redis_prefix

_deployment = read_deployment(os.environ, debug=DEBUG)

EMBEDDED = False
SECRET_KEY = os.environ["SECRET_KEY"]
SITE_URL = _deployment.site_url
# Health checks arrive by loopback.
ALLOWED_HOSTS = [_deployment.host, *LOOPBACK]

TRUSTED_PROXY_COUNT = ALLAUTH_TRUSTED_PROXY_COUNT = _deployment.trusted_proxy_count
if TRUSTED_PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if not _deployment.is_local:
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # These bind every host under the site's name, which only the operator can answer for.
    SECURE_HSTS_INCLUDE_SUBDOMAINS = env.bool("HSTS_INCLUDE_SUBDOMAINS", False)
    SECURE_HSTS_PRELOAD = env.bool("HSTS_PRELOAD", False)
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Each of these threads keeps its connection, and pages share the rest of the pool.
SOCKET_DATABASE_THREADS = _deployment.database_threads
# One for each periodic task, and the rest for turns.
_WORKER_THREADS = 20

_database = env.db_url("DATABASE_URL", engine="config.postgresql")
_database["OPTIONS"] = {
    "connect_timeout": 5,
    "tcp_user_timeout": 10_000,
    # A process that freezes must not keep a room's lock. `migrate` stores this for poolers.
    "options": "-c idle_in_transaction_session_timeout=30s",
    **_database.get("OPTIONS", {}),
    "pool": {
        "min_size": SOCKET_DATABASE_THREADS + 1,
        "max_size": max(SOCKET_DATABASE_THREADS + PAGE_THREADS, _WORKER_THREADS),
        # Through an outage, try every second rather than ever more rarely.
        "reconnect_timeout": 1,
        "reconnect_failed": ConnectionPool.check,
    },
}
DATABASES = {"default": _database}

REDIS_URL = _deployment.redis_url
REDIS_PREFIX = redis_prefix(_deployment.host, REDIS_URL)
_REDIS_TIMEOUTS = {"socket_connect_timeout": 2, "socket_timeout": 2}
CACHES: dict[str, Any] = {
    "default": {"BACKEND": "config.cache.FallbackCache"},
    "local": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    },
    "redis": {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": REDIS_URL,
        "KEY_PREFIX": REDIS_PREFIX,
        "OPTIONS": _REDIS_TIMEOUTS,
    },
}
# A connection publishes one message a round trip, too few for a busy server. Given the same host
# several times, the layer shares the rooms among that many connections.
CHANNEL_LAYERS: dict[str, Any] = {
    name: {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {
            "hosts": [{"address": REDIS_URL, **_REDIS_TIMEOUTS}] * connections,
            "prefix": REDIS_PREFIX,
        },
    }
    for name, connections in {"default": 1, "publishing": 64}.items()
}

CELERY_BROKER_URL = REDIS_URL
CELERY_BROKER_TRANSPORT_OPTIONS = {
    **_REDIS_TIMEOUTS,
    "global_keyprefix": REDIS_PREFIX,
    # A worker crashes if Redis restarts while it owes an acknowledgement. The sweep needs none.
    "ack_emulation": False,
}
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
# Turns have a queue of their own, and config.workers.base_task keeps threads free for them.
CELERY_TASK_ROUTES = {"rooms.tasks.room_advance": {"queue": "rooms"}}
CELERY_BEAT_SCHEDULER = "config.workers.beat:BacklogAwareScheduler"
BEAT_PULSE_FILE = Path(tempfile.gettempdir()) / "cluehouse-beat"
CELERY_WORKER_CONSUMER = "config.workers.consumer:ReconnectingConsumer"
# Threads share one copy of the bots' model and one pool of connections.
CELERY_WORKER_POOL = "threads"
CELERY_WORKER_CONCURRENCY = _WORKER_THREADS

LOGGING["formatters"]["discreet"] = {"()": "config.logs.JsonFormatter"}
LOGGING["loggers"] |= {name: {"level": "INFO"} for name in ("celery.apps", "config", "rooms")}

globals().update(env.email_url_config(env.str("EMAIL_URL", "") or "consolemail://"))
WORKER_EMAIL_BACKEND = globals()["EMAIL_BACKEND"]
EMAIL_BACKEND = "accounts.mail.backends.OutboxBackend"
if WORKER_EMAIL_BACKEND == "django.core.mail.backends.smtp.EmailBackend":
    WORKER_EMAIL_BACKEND = "accounts.mail.backends.SmtpBackend"
# Naming the queue makes beat hold it back while the workers are away.
CELERY_BEAT_SCHEDULE["deliver mail"] = {
    "task": "accounts.tasks.deliver_mail",
    "schedule": 1,
    "options": {"queue": "celery"},
}
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("DEFAULT_FROM_EMAIL", "") or f"Cluehouse <noreply@{_deployment.host}>"
