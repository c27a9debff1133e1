"""Bounds on what one connection can make Daphne hold. It sets none of these itself."""

# ruff: noqa: N802, N803 - Twisted names these methods.

import asyncio
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from twisted.web.http import HTTPChannel, _GenericHTTPChannelProtocol

from rooms.live.protocol import MAX_FRAME_BYTES, Close

MAX_UNREAD_BYTES = 512 * 1024
MAX_WAITING_FRAMES = 512
# A browser reads no answer until it has sent everything, so this much is taken and thrown away.
MAX_DISCARDED_BYTES = 256 * 1024 * 1024

# So a phone that has vanished is offline within half a minute.
SILENCE_CHECK_SECONDS = 7
SILENT_CHECKS_TO_PING = 2
SILENT_CHECKS_TO_DROP = 4
_SHARES = 70

_TEXT, _BINARY = 1, 2  # WebSocket opcodes.
_LINGER_SECONDS = 2


def _refusal(status: str, reason: str) -> bytes:
    head = f"HTTP/1.1 {status}\r\nConnection: close\r\nContent-Type: text/plain\r\n"
    return f"{head}Content-Length: {len(reason) + 1}\r\n\r\n{reason}\n".encode()


_TOO_LARGE = _refusal(
    "413 Content Too Large", "That is more than this site accepts. A word list can be at most 1 MB."
)
_LONG_ADDRESS = _refusal("414 URI Too Long", "That address is too long. It can be at most 16 KB.")
_LONG_HEADERS = _refusal(
    "431 Request Header Fields Too Large",
    "An address, its cookies and its other headers can be at most 16 KB together.",
)


class BoundedChannel(HTTPChannel):
    """Says why a request's head is too long. Twisted would hang up, or send a bare 400."""

    _is_refused = False

    def dataReceived(self, data: bytes) -> None:
        if not self._is_refused:
            super().dataReceived(data)  # type: ignore[no-untyped-call]

    def lineReceived(self, line: bytes) -> None:
        if self._is_refused or self._receivedHeaderSize + len(line) > self.totalHeadersSize:
            self.lineLengthExceeded(line)
        else:
            super().lineReceived(line)  # type: ignore[no-untyped-call]

    def lineLengthExceeded(self, line: bytes) -> None:
        if not self._is_refused:
            self._is_refused = True
            self.write(_LONG_HEADERS if self._receivedHeaderSize else _LONG_ADDRESS)  # type: ignore[no-untyped-call]
            # Closing with input unread would reset the connection, and lose the answer.
            self.setTimeout(_LINGER_SECONDS)  # type: ignore[no-untyped-call]


class BoundedRequest(WebRequest):
    """Refuses a large body as it arrives, before it is spooled to disk."""

    _received = 0
    _is_refused = False

    def __init__(self, channel: Any, queued: Any = None) -> None:
        # Django parses forms. Twisted would do it too, on the event loop.
        super().__init__(channel, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._refuse_above(length or 0)

    def handleContentChunk(self, data: bytes) -> None:
        self._received += len(data)
        self._refuse_above(self._received)
        if not self._is_refused:
            super().handleContentChunk(data)
        elif self._received > MAX_DISCARDED_BYTES:
            self.channel.transport.abortConnection()

    def process(self) -> Any:
        if self._is_refused:
            return self.channel.loseConnection()
        processing = super().process()
        if self.transport is None:  # A socket has taken it over.
            self.channel.requests.clear()
        return processing

    def _refuse_above(self, size: int) -> None:
        if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not self._is_refused:
            self._is_refused = True
            self.channel.transport.write(_TOO_LARGE)


class BoundedSocket(WebSocketProtocol):
    """Drops a client that floods, never reads or falls silent. A real one reconnects."""

    _silent_checks = 0

    def dataReceived(self, data: bytes) -> None:
        self._silent_checks = 0
        super().dataReceived(data)

    def check_silence(self) -> None:
        self._silent_checks += 1
        if self._silent_checks >= SILENT_CHECKS_TO_DROP:
            self.dropConnection(abort=True)
        elif self._silent_checks == SILENT_CHECKS_TO_PING:
            self.sendPing()

    def onOpen(self) -> None:
        super().onOpen()
        # This lets go of the HTTP request that opened the socket.
        self.transport.unregisterProducer()
        # Otherwise an oversized or broken frame ends the connection with no close code.
        self.failByDrop = False
        # All that is read at once is parsed at once, be it thousands of empty frames.
        self.transport.bufferSize = MAX_FRAME_BYTES

    def connectionLost(self, reason: Any) -> None:
        super().connectionLost(reason)
        # This refers back to it, and would keep it until a full collection, which is rare.
        self.is_closed = None

    def _max_message_size_exceeded(self, size: int, limit: int, reason: str) -> None:
        reason = f"A command can be at most {MAX_FRAME_BYTES} bytes long."
        super()._max_message_size_exceeded(size, limit, reason)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        if self.application_queue.qsize() < MAX_WAITING_FRAMES:
            super().onMessage(payload, isBinary)
        else:
            self.sendClose(Close.TOO_MANY.value, "Too many frames are waiting for an answer.")

    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:
        # Autobahn's own raises an error for a view above the size limit meant for clients' frames,
        # and between a browser's goodbye and the consumer's hearing of it.
        if self.state == self.STATE_OPEN:
            self.sendFrame(_BINARY if isBinary else _TEXT, payload)

    def sendData(self, data: bytes, *args: Any) -> None:
        transport = self.transport
        unread = len(transport.dataBuffer) - transport.offset + transport._tempDataLen
        if unread > MAX_UNREAD_BYTES:
            self.dropConnection(abort=True)
        else:
            transport.write(data)


async def check_silence(server: Server) -> None:
    """A share of the sockets at a time. Daphne and Autobahn ping in bursts, which hold up moves."""
    sockets = [each for each in server.connections if isinstance(each, BoundedSocket)]
    for share in range(_SHARES):
        for socket in sockets[share::_SHARES]:
            socket.check_silence()
        await asyncio.sleep(SILENCE_CHECK_SECONDS / _SHARES)


def bound_connections(server: Server) -> None:
    """Daphne has no setting for these classes, so they are put into its factories."""
    build = server.http_factory.buildProtocol

    def build_bounded(address: Any) -> Any:
        channel = build(address)
        channel.requestFactory = BoundedRequest
        return channel

    server.http_factory.protocol = lambda: _GenericHTTPChannelProtocol(BoundedChannel())  # type: ignore[no-untyped-call]
    server.http_factory.buildProtocol = build_bounded
    server.ws_factory.protocol = BoundedSocket
