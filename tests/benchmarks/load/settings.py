"""The usual settings, for thousands of players who all come from one address."""

from config.settings import *  # noqa: F403
from config.settings import RATE_LIMITS

# What they store is still counted, since counting is part of a move's cost.
RATE_LIMITS |= dict.fromkeys(["member storage", "storage"], (10**12, 3600))
