"""One member's socket: commands in, its own view out."""

import time
from importlib import import_module

from django.conf import settings
from django.contrib.auth import get_user
from django.db import Error as DatabaseError
from django.http import HttpRequest, parse_cookie

from accounts.models import Player
from accounts.players import player_find
from games.phrases import phrase
from games.rules.engine import Refusal
from rooms import metrics
from rooms.commands import Command, command_run
from rooms.commands.play import Move
from rooms.live import protocol
from rooms.live.chat_lines import with_new_lines
from rooms.live.dictionaries import dictionary_wait
from rooms.live.feed import Feed
from rooms.live.hub import hub
from rooms.live.protocol import Close
from rooms.live.slots import slot_free, slot_take
from rooms.live.socket import Socket
from rooms.live.threads import in_thread
from rooms.models import Member
from rooms.selectors.addresses import membership_at

TOO_MANY_SOCKETS = Refusal(
    "too_many_sockets", phrase("You have too many tabs open. Close one of them.")
)


class RoomConsumer(Socket):
    def __init__(self, *, is_screen: bool = False) -> None:
        super().__init__()
        self.is_screen = is_screen
        self.member_id = 0
        self.browser = 0
        self.shows_presence = True
        self.is_hidden = False
        self.wants_new_lines = False
        self.feed: Feed | None = None
        self.access_version = 0
        self.slot: str | None = None
        self.sent: dict[str, str] = {}

    async def let_go(self) -> None:
        if self.slot:
            await in_thread(slot_free, self.slot)
        if feed := self.feed:
            try:
                await feed.remove(self)
            finally:
                await hub.release(feed.room_id)

    async def connect(self) -> None:
        await super().connect()
        member = await hub.admission.admit(self, self._room_code, self._admit)
        if member is None:
            await self.close_with(Close.NOT_A_MEMBER)
            return
        if self.slot is None:
            await self.send(protocol.refusal_frame(None, TOO_MANY_SOCKETS))
            await self.close_with(Close.TOO_MANY)
            return
        self.member_id, self.access_version = member.pk, member.access_version
        # A player's big screen stays on when the player has gone.
        self.shows_presence = member.is_screen or not self.is_screen
        self.is_hidden = "hidden" in self.asked
        self.wants_new_lines = self.asked.get("chat") == "new"
        self.feed = await hub.hold(member.room_id)
        await self.feed.add(self)
        await self.catch_up()
        await self.say_if_outdated()

    @property
    def _room_code(self) -> str:
        return str(self.scope["url_route"]["kwargs"]["code"])

    def _admit(self) -> Member | None:
        """A member takes a slot, if one is free."""
        player, member = self._identify()
        if player is None or member is None or (member.is_screen and not self.is_screen):
            return None
        self.browser = player.pk
        if self.is_open and not self.slot:  # It may have gone meanwhile, or be on a second try.
            self.slot = slot_take(player.pk)
        return member

    def _identify(self) -> tuple[Player | None, Member | None]:
        request = HttpRequest()
        cookies = parse_cookie(dict(self.scope["headers"]).get(b"cookie", b"").decode("latin-1"))
        session_key = cookies.get(settings.SESSION_COOKIE_NAME)
        request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
        player = player_find(request.session, get_user(request))
        return player, membership_at(self._room_code, player)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not (self.is_open and self.feed):
            return
        try:
            self.rate_limit.spend()
            match protocol.read_frame(text_data):
                case protocol.Ping():
                    await self.send(protocol.pong_frame(self.version))
                case protocol.Sync():
                    self.sent = {}
                    await self.catch_up()
                case protocol.Visibility(hidden):
                    self.is_hidden = hidden
                    await self.feed.note_looking(self)
                case Command() as command:
                    began = time.perf_counter()
                    if isinstance(command, Move):  # Here, where it holds up nobody else.
                        await dictionary_wait(self.feed.language)
                    revision = await self.feed.run(
                        command_run, self.member_id, command, self.address, self.browser
                    )
                    await self.feed.reach(revision)
                    await self.catch_up()
                    await self.send(protocol.ack_frame(command.id))
                    metrics.COMMAND_SECONDS.observe(time.perf_counter() - began)
        except Refusal as refusal:
            metrics.REFUSALS.labels(refusal.code).inc()
            await self.catch_up()
            await self.send(protocol.refusal_frame(protocol.id_in(text_data), refusal))

    async def catch_up(self) -> None:
        """Send whichever parts of this member's view differ from those last sent."""
        snapshot = self.feed.snapshot if self.feed and self.is_open else None
        if snapshot is None:
            return
        viewer = snapshot.viewer(self.member_id)
        if viewer is None:
            await self.close_with(Close.NOT_A_MEMBER)
        elif viewer.access_version > self.access_version:
            await self._recheck_access(viewer.access_version)
        else:
            parts = snapshot.parts_for(viewer, is_screen=self.is_screen, browser=self.browser)
            if changed := {
                name: part for name, part in parts.items() if self.sent.get(name) != part
            }:
                if "chat" in changed and "chat" in self.sent and self.wants_new_lines:
                    changed = with_new_lines(changed, self.sent["chat"])
                self.sent = parts
                self.version += 1
                await self.send(protocol.view_frame(self.version, changed))

    async def _recheck_access(self, access_version: int) -> None:
        try:
            _, member = await in_thread(self._identify)
        except DatabaseError:  # Raised, it would stop the feed from telling its other sockets.
            member = None
        if member and member.pk == self.member_id:
            self.access_version = max(self.access_version, access_version)
            await self.catch_up()
        else:
            # Signing in replaces the session as well, and then the browser's new cookie will do.
            await self.close_with(Close.TRY_AGAIN)
