"""A watcher's socket. It has no session, makes no member, and is sent what a big screen is."""

from games.phrases import phrase
from games.rules.engine import Refusal
from rooms.live import protocol
from rooms.live.feed import Feed
from rooms.live.hub import hub
from rooms.live.protocol import Close
from rooms.live.socket import Socket
from rooms.selectors.addresses import watched_room

TOO_MANY_WATCHERS = Refusal(
    "too_many_sockets", phrase("Too many people are watching just now. Try again in a while.")
)
ONLY_WATCHES = Refusal("not_allowed", phrase("This link is only for watching."))


class WatchConsumer(Socket):
    def __init__(self) -> None:
        super().__init__()
        self.key = ""
        self.is_counted = False
        self.feed: Feed | None = None

    async def connect(self) -> None:
        await super().connect()
        self.key = self.scope["url_route"]["kwargs"]["key"]
        self.is_counted = hub.watchers.count_in(self.address)
        if not self.is_counted:
            await self.send(protocol.refusal_frame(None, TOO_MANY_WATCHERS))
            await self.close_with(Close.TOO_MANY)
            return
        room_id = hub.watchers.room_of(self.key) or await hub.admission.admit(
            self, self.key, self._find_room
        )
        if room_id is None:
            await self.shut_out()
            return
        self.feed = await hub.hold(room_id)
        await self.feed.load_for_watchers(self.key)
        hub.watchers.add(self, self.key, self.feed)
        await self.say_if_outdated()

    def _find_room(self) -> int | None:
        """Those who queued behind the link's first watcher cost no query."""
        if known := hub.watchers.room_of(self.key):
            return known
        room = watched_room(self.key)
        return room.pk if room else None

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        try:
            self.rate_limit.spend()
            match protocol.read_frame(text_data):
                case protocol.Ping():
                    await self.pulse()
                case protocol.Sync():
                    self.version = 0
                case protocol.Visibility():
                    pass
                case _:
                    raise ONLY_WATCHES
        except Refusal as refusal:
            await self.send(protocol.refusal_frame(protocol.id_in(text_data), refusal))

    async def shut_out(self) -> None:
        await self.close_with(Close.NOT_A_MEMBER)

    async def let_go(self) -> None:
        if self.is_counted:
            hub.watchers.count_out(self.address)
        hub.watchers.remove(self, self.key)
        if self.feed:
            await hub.release(self.feed.room_id)
