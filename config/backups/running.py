"""Whether the site is running, which a restore must know."""

import fcntl
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

import redis
from django.conf import settings
from django.core.management import CommandError

from config.backups.archive import BackupError
from config.celery import app


@contextmanager
def serving() -> Iterator[None]:
    """An embedded server holds this while it runs. Several can, but not beside a restore."""
    refusal = CommandError("A restore is under way. Start the site once it has ended.")
    with _locked(fcntl.LOCK_SH, refusal) if settings.EMBEDDED else nullcontext():
        yield


def embedded_site_stopped() -> AbstractContextManager[None]:
    return _locked(fcntl.LOCK_EX, BackupError("The site is running. Stop it first."))


@contextmanager
def _locked(kind: int, refusal: Exception) -> Iterator[None]:
    with (settings.DATA_DIR / "running.lock").open("a") as file:
        try:
            fcntl.flock(file, kind | fcntl.LOCK_NB)
        except BlockingIOError:
            raise refusal from None
        yield


def check_production_site_stopped() -> None:
    """Redis is asked, because a pooler keeps a stopped site's connections to PostgreSQL open."""
    try:
        with redis.Redis.from_url(settings.REDIS_URL, socket_timeout=5) as server:
            daphnes = server.pubsub_channels(f"{settings.REDIS_PREFIX}*")
    except redis.RedisError as error:
        raise BackupError(f"Redis must be up, to tell if the site is running: {error}") from error
    if daphnes or app.control.ping(timeout=1, limit=1):
        raise BackupError("The site is running. Stop web, worker and beat first.")
