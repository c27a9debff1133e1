"""Embedded with nothing set; production once DATABASE_URL or REDIS_URL is."""

from config.settings.embedded import *  # noqa: F403
