"""One player's socket, in each server's protocol. Both decode a view into the same Match."""

import asyncio
import secrets
import ssl
from time import monotonic

import msgspec
from picows import WSListener, WSMsgType, ws_connect

PATIENCE = 60
# The proxy on loopback has a certificate of its own making.
UNVERIFIED_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
UNVERIFIED_TLS.check_hostname, UNVERIFIED_TLS.verify_mode = False, ssl.CERT_NONE


class LoadFailure(Exception):
    """A server refused, hung up, fell silent or lost a move, so the run's figures are void."""


class Card(msgspec.Struct, gc=False):
    revealed: bool
    kind: str | None


class Pick(msgspec.Struct, gc=False):
    card: int


class View(msgspec.Struct, gc=False):
    phase: str
    team: str
    cards: list[Card]
    picks: list[Pick]
    guesses_left: int | None


class Match(msgspec.Struct, gc=False):
    number: int
    step: str
    view: View
    seat: str = ""

    @property
    def moment(self):
        """Every move changes this, for every viewer."""
        return self.step, len(self.view.picks)


class Client(WSListener):
    """Tells its room of each view, acknowledgement and failure."""

    def __init__(self, url):
        self.url = url
        self.room = None
        self.seat = ""
        self.match = None
        self._transport = None
        self._is_closing = False

    async def connect(self, path, **headers):
        await ws_connect(
            lambda: self,
            self.url.replace("http", "ws", 1) + path,
            ssl_context=UNVERIFIED_TLS if self.url.startswith("https") else None,
            extra_headers={"Origin": self.url, **headers},
            websocket_handshake_timeout=PATIENCE,
            read_buffer_init_size=4096,
        )

    def close(self):
        self._is_closing = True
        if self._transport:
            self._transport.disconnect(graceful=False)

    def write(self, payload):
        self._transport.send(WSMsgType.TEXT, payload)

    def on_ws_connected(self, transport):
        self._transport = transport

    def on_ws_frame(self, transport, frame):
        if frame.msg_type == WSMsgType.TEXT:
            try:
                self.read(frame.get_payload_as_bytes())
            except msgspec.DecodeError as error:
                self.room.fail(f"an unreadable frame: {error}")
        elif frame.msg_type == WSMsgType.CLOSE:
            self.room.fail(f"the server closed a socket with {frame.get_close_code()}")

    def on_ws_disconnected(self, transport):
        if not self._is_closing:
            self.room.fail("the server dropped a socket")


class You(msgspec.Struct, gc=False):
    seat: str


class Frame(msgspec.Struct, gc=False):
    type: str
    reason: str = ""
    you: You | None = None
    match: Match | None = None
    chat: msgspec.Raw = msgspec.Raw()


class CluehouseClient(Client):
    PING_AFTER = 3.5  # Seconds of silence, as in connection.js.
    _decode = msgspec.json.Decoder(Frame).decode

    def __init__(self, url, code, cookie):
        super().__init__(url)
        self.code = code
        self.cookie = cookie
        self._heard_at = 0

    async def open(self):
        await self.connect(f"/ws/v1/r/{self.code}/?pulse", Cookie=self.cookie)
        self.note_heard()
        self._keep_alive()

    def play(self, name, fields):
        if name == "rematch":
            self.command("start", after=self.match.number)
        else:
            self.command("move", step=self.match.step, action={"type": name, **fields})

    def command(self, kind, **fields):
        self.write(msgspec.json.encode({"type": kind, "id": secrets.token_hex(6), **fields}))

    def note_heard(self):
        self._heard_at = monotonic()

    def read(self, payload):
        self.note_heard()
        frame = self._decode(payload)
        if frame.type == "view":
            if frame.you:
                self.seat = frame.you.seat
            if frame.match:
                self.room.on_match(self, frame.match)
            elif frame.chat:
                self.room.on_chat(self)
        elif frame.type == "ack":
            self.room.on_ack()
        elif frame.type == "refusal":
            self.room.fail(f"refused: {frame.reason}")

    def _keep_alive(self):
        if self._is_closing:
            return
        wait = self._heard_at + self.PING_AFTER - monotonic()
        if wait <= 0:
            self.write(b'{"type":"ping"}')
            wait = self.PING_AFTER
        asyncio.get_running_loop().call_later(wait, self._keep_alive)


class State(msgspec.Struct, gc=False):
    match: Match = msgspec.field(name="G")
    state_id: int = msgspec.field(name="_stateID")


class Synced(msgspec.Struct, gc=False):
    state: State


class Event(msgspec.Struct, array_like=True, gc=False):
    match_id: str


class Sync(Event, tag="sync"):
    synced: Synced


class Update(Event, tag="update"):
    state: State


class Presence(Event, tag="matchData"):
    pass


class PeerClient(Client):
    """What boardgame.io's client sends over Socket.IO, whose server is the one that pings."""

    PING, PONG, OPENED, JOIN, EVENT = b"2", b"3", b"0", b"40/classic,", b"42/classic,"
    _decode = msgspec.json.Decoder(Sync | Update | Presence).decode

    def __init__(self, url, match_id, player, credentials):
        super().__init__(url)
        self.match_id = match_id
        self.player = player
        self.credentials = credentials
        self._state_id = None
        self._has_moved = False

    async def open(self):
        await self.connect("/socket.io/?EIO=4&transport=websocket")

    def play(self, name, fields):
        sender = {"playerID": self.player, "credentials": self.credentials}
        action = {"type": "MAKE_MOVE", "payload": {"type": name, "args": [fields], **sender}}
        self._has_moved = True
        self._emit("update", action, self._state_id, self.match_id, self.player)

    def read(self, payload):
        if payload.startswith(self.EVENT):
            match self._decode(payload[len(self.EVENT) :]):
                case Update(state=state) | Sync(synced=Synced(state=state)):
                    self._show(state)
        elif payload == self.PING:
            self.write(self.PONG)
        elif payload.startswith(self.OPENED):
            self.write(self.JOIN)
        elif payload.startswith(self.JOIN):
            self._emit("sync", self.match_id, self.player, self.credentials)
        else:
            self.room.fail(f"an unexpected packet: {payload[:80]}")

    def _show(self, state):
        if state.state_id == self._state_id:
            self.room.fail("refused: the state did not advance")
        self._state_id, self.seat = state.state_id, state.match.seat
        self.room.on_match(self, state.match)
        # The sender's own update is the only acknowledgement that this protocol has.
        if self._has_moved:
            self._has_moved = False
            self.room.on_ack()

    def _emit(self, *event):
        self.write(self.EVENT + msgspec.json.encode(event))
