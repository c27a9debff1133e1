"""How long things take at an open table."""

from datetime import timedelta

TURN = timedelta(seconds=90)
SLOW_TURN = timedelta(days=2)
MISSED_TURNS_ALLOWED = 1

# Before a deal: long enough to see who is there, and who will be Spymaster.
GATHERING = timedelta(seconds=5)
BETWEEN_MATCHES = timedelta(seconds=30)
SLOW_BETWEEN_MATCHES = timedelta(days=3)
NEWCOMER_WAITS = timedelta(seconds=10)
# Someone who becomes Spymaster as the deal falls due, because another has gone, sees it first.
LEAD_SHOWN = timedelta(seconds=2)
# A table that is short of people looks this often for another to join.
RETRY_DEAL = timedelta(seconds=15)

# How long a seat is kept for someone who is offline: while others are there, and while not.
AWAY = timedelta(seconds=45)
ALL_AWAY = timedelta(minutes=2)
# Someone who has been offline for less than this is still dealt in.
RELOAD = timedelta(seconds=10)
# A live match that is paused, or waits for an empty seat, is given up.
STALLED = timedelta(minutes=1)

# In slow Duet, for someone who has no partner yet.
FIRST_CLUE = timedelta(hours=1)
BOT_OFFERED_AFTER = timedelta(days=1)
NO_PARTNER = timedelta(days=14)
