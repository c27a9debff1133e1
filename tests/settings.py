"""The embedded settings, on a throwaway data folder."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

os.environ["CLUEHOUSE_DATA_DIR"] = tempfile.mkdtemp(prefix="cluehouse-tests-")
atexit.register(shutil.rmtree, os.environ["CLUEHOUSE_DATA_DIR"], ignore_errors=True)
for name in ("DATABASE_URL", "REDIS_URL", "SENTRY_DSN"):
    os.environ.pop(name, None)
# Playwright keeps an event loop on the thread that runs the tests.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

from config.settings import *  # noqa: E402, F403
from config.settings import CELERY_BEAT_SCHEDULE, DATABASES, RATE_LIMITS, TEMPLATES  # noqa: E402

# It need not outlast a power cut.
DATABASES["default"]["OPTIONS"]["init_command"] += (
    "; PRAGMA synchronous=OFF; PRAGMA temp_store=MEMORY"
)
# The files of a game that only some tests register.
TOY_GAME = Path(__file__).parent / "lanterns"
TEMPLATES[0]["DIRS"].append(TOY_GAME / "templates")
STATICFILES_DIRS = [TOY_GAME / "static"]
# Tests play far faster than people.
RATE_LIMITS["frames"] = (100_000, 1)
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Tests run these when they mean to. By the real clock they would store boards in any test.
del CELERY_BEAT_SCHEDULE["rotate boards"], CELERY_BEAT_SCHEDULE["prune attempts"]
del CELERY_BEAT_SCHEDULE["try clues"], CELERY_BEAT_SCHEDULE["alert givers"]
for task in ("tell news", "deliver alerts", "announce board", "follow clock", "count totals"):
    del CELERY_BEAT_SCHEDULE[task]
