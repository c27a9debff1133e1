"""Embedded with nothing set; production once DATABASE_URL or REDIS_URL is."""

import os

if os.environ.get("DATABASE_URL") or os.environ.get("REDIS_URL"):
    from config.settings.production import *  # noqa: F403
else:
    from config.settings.embedded import *  # noqa: F403
