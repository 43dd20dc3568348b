"""uvicorn on our listening socket. It speaks HTTP, and hands each upgrade to a `WebSocket`."""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from starhop_server.sockets.connections import CROWDED, Connection, Connections
from starhop_server.sockets.websocket import WebSocket

BACKLOG = 4096
_LONGEST_HEAD = 65_536
_LONGEST_PIPELINE = 64
_TOO_MANY = (
    "HTTP/1.1 429 Too Many Requests\r\nConnection: close\r\nContent-Type: text/plain\r\n"
    f"Content-Length: {len(CROWDED)}\r\n\r\n{CROWDED}"
).encode()


class HttpServer(uvicorn.Server):
    """`serve` it, and set `should_exit` to drain it."""

    def __init__(
        self,
        app: ASGIApp,
        headers: list[tuple[str, str]],
        connections: Connections,
        new_websocket: Callable[[], WebSocket],
        on_ready: Callable[[], None],
    ) -> None:
        protocols: dict[str, Any] = {
            "http": partial(_LimitedHttp, connections),
            "ws": lambda **_: new_websocket(),
        }
        config = uvicorn.Config(
            app,
            headers=headers,
            backlog=BACKLOG,
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=1,
            workers=1,
            **protocols,
        )
        super().__init__(config)
        self._connections = connections
        self._on_ready = on_ready

    def capture_signals(self) -> Any:
        return nullcontext()  # The process has its own handlers.

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.shutdown()  # Or a proxy could upgrade one that it has kept alive.
        await self._connections.drain()
        await super().shutdown()


class _LimitedHttp(HttpToolsProtocol):
    """uvicorn sets no limit on an address's connections, a request's head, or a pipeline."""

    def __init__(self, connections: Connections, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._connections = connections
        self._connection: Connection | None = None
        self._head_bytes: int | None = 0
        """None while a body is being read."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._connection = self._connections.add(transport, self.client[0] if self.client else "")
        if self._connection is None:
            transport.write(_TOO_MANY)
            transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._connections.remove(self.transport)

    def data_received(self, data: bytes) -> None:
        if self._head_bytes is not None:
            self._head_bytes += len(data)
        super().data_received(data)
        if (self._head_bytes or 0) > _LONGEST_HEAD and not self.transport.is_closing():
            self.send_400_response("That request's head is too long.")

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        if len(self.pipeline) < _LONGEST_PIPELINE:
            super().on_headers_complete()
        elif self._connection is not None and not self.transport.is_closing():
            self._connection.abort("backlog")

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        super().on_message_complete()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if self._connection is not None:
            self._connection.waiting_since = time.monotonic()

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # It refers back to this, and the two would wait for the collector.
