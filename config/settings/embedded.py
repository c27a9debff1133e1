"""One process, SQLite, and nothing to configure."""

from typing import Any

from config.settings.base import *  # noqa: F403
from config.settings.base import DATA_DIR, env
from config.settings.secret import stored_secret

EMBEDDED = True

DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
SECRET_KEY = env.str("SECRET_KEY", "") or stored_secret(DATA_DIR / "secret-key")

# Phones reach this machine by whatever name or address their network gives it. Sockets stay
# same-origin regardless: rooms.live.routing compares Origin with Host.
ALLOWED_HOSTS = env.list("ALLOWED_HOSTS", default=["*"])

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "cluehouse.sqlite3",
        # SQLite has no row locks, so a transaction takes the write lock as it begins.
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL",
        },
    },
}
# SQLite has one writer at a time, and more threads would only poll for its lock.
SOCKET_DATABASE_THREADS = 1

# Brotli would add seconds to every start, and browsers ask for it only over HTTPS.
SERVESTATIC_USE_BROTLI = False

CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    },
}
# The one server hands its changes straight to its own sockets, so nothing listens here.
CHANNEL_LAYERS: dict[str, Any] = {
    name: {"BACKEND": "channels.layers.InMemoryChannelLayer"} for name in ("default", "publishing")
}
CELERY_BROKER_URL = "memory://"
CELERY_TASK_ALWAYS_EAGER = CELERY_TASK_EAGER_PROPAGATES = True
EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
DEFAULT_FROM_EMAIL = "Cluehouse <noreply@localhost>"
# For links in mail that no request prompts.
SITE_URL = env.str("SITE_URL", "http://127.0.0.1:8000").rstrip("/")
