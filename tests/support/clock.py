from datetime import UTC, datetime, timedelta


class Clock:
    def __init__(self):
        # Cookies expire by the real clock, so the test's own starts there.
        self._now = datetime.now(UTC).replace(microsecond=0)

    def now(self):
        return self._now

    def set(self, moment):
        self._now = moment

    def advance(self, **duration):
        self._now += timedelta(**duration)
