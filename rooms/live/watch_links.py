"""The watch-only links that have watchers in one process."""

from collections import Counter
from functools import partial

from rooms.live.audience import ROUND_PAUSE_SECONDS, Audience, Listener
from rooms.live.background import repeat, spawn
from rooms.live.feed import Feed

MOST_IN_A_PROCESS = 5000
MOST_FROM_AN_ADDRESS = 1500


class _Link:
    def __init__(self, key: str, feed: Feed) -> None:
        self.room_id = feed.room_id
        self.audience = Audience(partial(feed.parts_to_watch, key), feed.wait_turn)
        self.telling = spawn(repeat(self.audience.tell, ROUND_PAUSE_SECONDS))


class WatchLinks:
    def __init__(self) -> None:
        self.links: dict[str, _Link] = {}
        self.by_address: Counter[str] = Counter()
        self.count = 0

    def count_in(self, address: str) -> bool:
        """False if that would be one too many."""
        if self.count >= MOST_IN_A_PROCESS or self.by_address[address] >= MOST_FROM_AN_ADDRESS:
            return False
        self.count += 1
        self.by_address[address] += 1
        return True

    def count_out(self, address: str) -> None:
        self.count -= 1
        self.by_address[address] -= 1
        if not self.by_address[address]:
            del self.by_address[address]

    def room_of(self, key: str) -> int | None:
        link = self.links.get(key)
        return link.room_id if link and not link.audience.has_ended else None

    def add(self, listener: Listener, key: str, feed: Feed) -> None:
        if key not in self.links:
            self.links[key] = _Link(key, feed)
        self.links[key].audience.listeners.add(listener)

    def remove(self, listener: Listener, key: str) -> None:
        if link := self.links.get(key):
            link.audience.listeners.discard(listener)
            if not link.audience.listeners:
                self.links.pop(key).telling.cancel()
