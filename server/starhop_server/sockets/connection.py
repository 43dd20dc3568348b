"""One socket, on websockets' sans-I/O layer.

The library's asyncio server keeps a task and a timer for each connection, and cannot put a reply
and an event into one write.
"""

import asyncio
import logging
import time
from http import HTTPStatus
from typing import TYPE_CHECKING, Protocol, cast

from websockets.frames import BINARY, CONT, TEXT, CloseCode, Frame
from websockets.http11 import Request, Response
from websockets.protocol import CONNECTING, OPEN
from websockets.server import ServerProtocol

from starhop_server import metrics
from starhop_server.sockets.addresses import household
from starhop_server.sockets.framing import is_whole_frames, short_message
from starhop_server.sockets.pages import plain

if TYPE_CHECKING:
    from starhop_server.sockets.door import Door

_QUIET = logging.getLogger("starhop.sockets")
_QUIET.disabled = True


class Receiver(Protocol):
    @property
    def is_greeted(self) -> bool: ...

    def receive(self, data: bytes, binary: bool) -> None: ...

    def closed(self) -> None: ...


class Connection(asyncio.Protocol):
    def __init__(self, door: "Door") -> None:
        self.receiver: Receiver | None = None
        self.address: str | None = None
        """Whose count of connections this one is in."""
        self.opened = self.last_heard = time.monotonic()
        self._door = door
        self._protocol = ServerProtocol(max_size=door.settings.frame_bytes, logger=_QUIET)
        self._transport: asyncio.Transport
        self._peer = ""
        self._is_open = self._is_aligned = False
        self._fragments: tuple[bool, bytearray] | None = None

    def write(self, frames: bytes) -> None:
        if self._is_open and not self._transport.is_closing():
            self._transport.write(frames)

    def ping(self) -> None:
        if self._is_open:
            self._protocol.send_ping(b"")
            self._flush()

    def close(self, code: CloseCode, reason: str) -> None:
        if self._is_open:
            self._protocol.send_close(code, reason)
            self._flush()
        self._transport.close()

    def abort(self, why: str) -> None:
        metrics.CUT_OFF.labels(why).inc()
        self._transport.abort()

    def set_reading(self, is_reading: bool) -> None:
        if not self._transport.is_closing():
            (self._transport.resume_reading if is_reading else self._transport.pause_reading)()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._transport.set_write_buffer_limits(self._door.settings.backlog_bytes)
        self._peer = (transport.get_extra_info("peername") or [""])[0]
        self._door.connections.add(self)
        if not self._door.site.is_proxy(self._peer) and not self._count(household(self._peer)):
            self._transport.write(_crowded().serialize())
            self._transport.close()

    def data_received(self, data: bytes) -> None:
        if self._is_open:  # Talk after a closing frame keeps no socket alive.
            self.last_heard = time.monotonic()
            message = self._is_aligned and not self._fragments and short_message(data)
            if message and self.receiver is not None:
                self.receiver.receive(*message)
                return
            # After a read that ends within a frame, only the library knows where the next begins.
            self._is_aligned = self._is_aligned and is_whole_frames(data)
        self._protocol.receive_data(data)
        self._is_open = self._protocol.state is OPEN
        for event in self._protocol.events_received():
            if isinstance(event, Frame):
                self._on_frame(event)
            elif isinstance(event, Request):
                self._protocol.send_response(self._answer(event))
                self._is_aligned = data.count(b"\r\n\r\n") == 1 and data.endswith(b"\r\n\r\n")
        self._flush()

    def pause_writing(self) -> None:
        # Closing politely would wait behind the very backlog that is the trouble.
        self.abort("backlog")

    def connection_lost(self, exc: Exception | None) -> None:
        self._is_open = False
        # The parser, and an error that stopped it, refer back to the protocol and would keep it.
        self._protocol.parser.close()
        self._protocol.parser_exc = self._protocol.handshake_exc = None
        self._door.connections.discard(self)
        if self.address is not None:
            self._door.limits.disconnect(self.address)
        if self.receiver is not None:
            self.receiver.closed()
            self.receiver = None

    def _answer(self, request: Request) -> Response:
        door, headers = self._door, request.headers
        site = door.site.url_for(headers, self._peer)
        if request.path.partition("?")[0] != "/ws":
            return door.pages.respond(request, site)
        if not door.site.admits_origin(headers):
            return plain(
                HTTPStatus.FORBIDDEN, "That page's origin is not this server's public URL."
            )
        if self.address is None and not self._count(door.site.client_of(headers, self._peer)):
            return _crowded()
        response = self._protocol.accept(request)
        if response.status_code == HTTPStatus.SWITCHING_PROTOCOLS:
            self.receiver = door.session_for(self, site)
        return response

    def _count(self, address: str) -> bool:
        if self._door.limits.connect(address):
            self.address = address
            return True
        metrics.CUT_OFF.labels("connections").inc()
        return False

    def _on_frame(self, frame: Frame) -> None:
        if self.receiver is None:
            return
        if frame.opcode is BINARY or frame.opcode is TEXT:
            if frame.fin:
                self.receiver.receive(bytes(frame.data), frame.opcode is BINARY)
            else:
                self._fragments = (frame.opcode is BINARY, bytearray(frame.data))
        elif frame.opcode is CONT and self._fragments is not None:
            binary, data = self._fragments
            data.extend(frame.data)
            if frame.fin:
                self._fragments = None
                self.receiver.receive(bytes(data), binary)

    def _flush(self) -> None:
        self._is_open = self._protocol.state is OPEN
        for data in self._protocol.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            elif self._protocol.state is CONNECTING:
                self._transport.close()
            else:
                # Closing with input unread would reset the socket and lose the closing frame.
                self._transport.write_eof()


def _crowded() -> Response:
    return plain(HTTPStatus.TOO_MANY_REQUESTS, "Your address has too many connections open.")
