"""What both ways of running the site share."""

import os
from pathlib import Path
from typing import Any

import environ
import platformdirs
from csp.constants import NONE, SELF
from django.conf import global_settings

from config.i18n import catalogues
from config.settings.accounts import *  # noqa: F403
from config.settings.accounts import ALLAUTH_APPS, SIGN_IN_ORIGINS
from config.settings.deployment import read_metrics_port, read_sentry_dsn

env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = Path(env.str("CLUEHOUSE_DATA_DIR", "") or platformdirs.user_data_dir("cluehouse"))

DEBUG = env.bool("CLUEHOUSE_DEBUG", False)
ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
AUTH_USER_MODEL = "accounts.User"

# Empty: fetch the bots' embedding model by name on first use.
BOT_MODEL_DIR = env.str("CLUEHOUSE_MODEL_DIR", "")

LANGUAGE_CODE = "en-gb"
LANGUAGES = [
    (LANGUAGE_CODE, "English"),
    ("es", "Español"),
    ("fr", "Français"),
    ("de", "Deutsch"),
    ("pt-br", "Português"),
    ("hi", "हिन्दी"),
    ("ar", "العربية"),
]
LANGUAGE_COOKIE_AGE = 366 * 24 * 60 * 60
# makemessages writes to the first.
LOCALE_PATHS = [catalogues.SOURCE, catalogues.COMPILED]
USE_I18N = True
TIME_ZONE = "UTC"

INSTALLED_APPS = [
    "config",
    "rooms",
    "daily",  # After rooms, so that a merge locks a room before its attempt, as a move does.
    "daily.challenges",
    "games",
    "accounts",
    *ALLAUTH_APPS,
    "config.admin.apps.OperatorAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "servestatic",
    "django.contrib.staticfiles",
]

# Whether a busy server keeps its threads on one core. See config.server.cpu_affinity.
CPU_AFFINITY = env.bool("CLUEHOUSE_CPU_AFFINITY", True)

# config.server.pages runs all of these on one of its threads, and serves static files before them.
PAGE_THREADS = 12
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "config.middleware.size_limit.SizeLimitMiddleware",
    "accounts.middleware.IdempotencyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "config.i18n.languages.LanguageMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.GuestMergeMiddleware",
    "accounts.middleware.MailLanguageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.middleware.rate_limit.RateLimitMiddleware",
    "config.middleware.storage_limit.StorageLimitMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # A wheel carries the top-level templates/ inside this package.
        "DIRS": [PACKAGE_DIR / "templates", PACKAGE_DIR.parent / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                "accounts.templatetags.idempotency",
                "config.templatetags.assets",
                "config.templatetags.fixed",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_FINDERS = [
    *global_settings.STATICFILES_FINDERS,
    "config.assets.bundles.BundleFinder",
    "config.assets.finders.CardPictureFinder",
    "config.assets.finders.PictureNameFinder",
    "config.assets.finders.TypefaceFinder",
]
STORAGES = {"staticfiles": {"BACKEND": "config.assets.storage.JoiningStorage"}}
SERVESTATIC_IMMUTABLE_FILE_TEST = r"/joined/|\.[0-9a-f]{12}\."  # Named by their content.

# A guest's session is their only key to their rooms, so it lasts a year from the last visit.
SESSION_COOKIE_AGE = 366 * 24 * 60 * 60
SESSION_ENGINE = "accounts.sessions"
MESSAGE_STORAGE = "config.messages.LatestMessages"

# (How many, in how many seconds.) Storage is in bytes. docs/limits.md says who each is counted for.
RATE_LIMITS = {
    "claims": (600, 600),
    "frames": (200, 5),
    "join requests": (140, 1800),  # To one room.
    "ladder clues": (400, 86_400),  # From givers who are not yet established.
    "large forms": (600, 600),
    "list reading": (120_000, 600),  # Milliseconds.
    "list storage": (30_000_000, 3600),
    "member move reserve": (50_000, 3600),
    "member storage": (5_000_000, 3600),
    "messages": (20, 10),
    "move reserve": (8_000_000, 3600),
    "new clues": (2000, 3600),
    "new guests": (1000, 3600),
    "new rooms": (3000, 3600),
    "sign-in reserve": (2_000_000, 3600),
    "storage": (50_000_000, 3600),
    "wrong room codes": (600, 600),
}
SOCKETS_A_PLAYER = 20
TRUSTED_PROXY_COUNT = 0
# Several times the largest word list, so that a list over its limit comes back in its form.
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024

# The only origins that alerts are posted to: Chrome's, Firefox's, Safari's and Edge's.
PUSH_SERVICES = env.list("PUSH_SERVICES", default=[]) or [
    "https://fcm.googleapis.com",
    "https://jmt17.google.com",  # Chromium, and Chrome's Beta, Dev and Canary.
    "https://*.push.services.mozilla.com",
    "https://*.push.apple.com",
    "https://*.notify.windows.com",
]

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF, *SIGN_IN_ORIGINS],
        "img-src": [SELF, "blob:", "data:"],  # Lettered by the browser; held in a stylesheet.
        "object-src": [NONE],
        "frame-ancestors": [NONE],
    },
}

# All periodic work. Beat runs it in production, and rooms.live.sweeper when embedded. A task takes
# no arguments and is safe to run twice. A schedule is seconds, a timedelta or a crontab, in UTC.
CELERY_BEAT_SCHEDULE: dict[str, dict[str, Any]] = {
    "sweep": {"task": "rooms.tasks.sweep", "schedule": 0.25, "options": {"queue": "rooms"}},
    "follow clock": {
        "task": "rooms.tasks.follow_clock",
        "schedule": 2,
        "options": {"queue": "celery"},
    },
    "clean up": {"task": "rooms.tasks.clean_up", "schedule": 60 * 60},
    "remind": {"task": "rooms.tasks.remind", "schedule": 30},
    "tell news": {"task": "rooms.tasks.tell_news", "schedule": 2, "options": {"queue": "celery"}},
    "deliver alerts": {
        "task": "accounts.tasks.deliver_alerts",
        "schedule": 2,
        "options": {"queue": "celery"},
    },
    "tally leagues": {"task": "rooms.tasks.tally_leagues", "schedule": 60 * 60},
    "announce board": {"task": "daily.tasks.announce", "schedule": 60},
    "try clues": {
        "task": "daily.challenges.tasks.try_clues",
        "schedule": 1,
        "options": {"queue": "celery"},
    },
    "alert givers": {"task": "daily.challenges.tasks.alert_givers", "schedule": 60},
    "rotate boards": {"task": "daily.tasks.rotate", "schedule": 10},
    "prune attempts": {"task": "daily.tasks.prune", "schedule": 600},
    "count totals": {"task": "config.tasks.count_totals", "schedule": 15 * 60},
    "prune forms and mail": {"task": "accounts.tasks.prune", "schedule": 600},
}
CELERY_TASK_IGNORE_RESULT = True

# 0 serves no metrics.
METRICS_PORT = read_metrics_port(os.environ)
METRICS_HOST = env.str("METRICS_HOST", "127.0.0.1")

LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "config.logs.TextFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
if SENTRY_DSN := read_sentry_dsn(os.environ):
    LOGGING["handlers"]["sentry"] = {"()": "config.sentry.log_handler", "dsn": SENTRY_DSN}
    LOGGING["root"]["handlers"].append("sentry")
