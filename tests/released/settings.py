"""A release's own settings, with a clock that stands at the time in a file."""

import os
from datetime import datetime
from pathlib import Path

from django.utils import timezone

from config.settings import *  # noqa: F403
from config.settings import RATE_LIMITS

timezone.now = lambda: datetime.fromisoformat(Path(os.environ["CLOCK_FILE"]).read_text())
# Tests play far faster than people.
RATE_LIMITS |= dict.fromkeys(["frames", "messages"], (100_000, 1))
