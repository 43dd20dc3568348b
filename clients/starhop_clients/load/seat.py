"""One connection. It skips what `Client` does for people, so that ten thousand fit in a core."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Self

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

from starhop_clients.channel import Unreachable, open_socket
from starhop_clients.links import Link
from starhop_protocol import VERSION, frames
from starhop_protocol.errors import Refused


class Seat:
    def __init__(self, socket: ClientConnection) -> None:
        self.on_moved: Callable[[dict[str, Any], float], None] | None = None
        self._socket = socket
        self._asked = 0
        self._waiting: dict[int, asyncio.Future[dict[str, Any]]] = {}
        self._reader = asyncio.create_task(self._read())

    @classmethod
    async def open(cls, link: Link) -> Self:
        seat = cls(await open_socket(link, keepalive=False))
        # As a bot, so that a load test leaves no statistics behind.
        await seat.ask("hello", v=VERSION, name="Load", bot=True)
        return seat

    async def ask(self, t: str, **fields: Any) -> dict[str, Any]:
        """Raises `Refused` or `Unreachable`."""
        if self._reader.done():
            raise Unreachable("The connection was lost.")
        self._asked += 1
        reply: asyncio.Future[dict[str, Any]] = asyncio.get_running_loop().create_future()
        self._waiting[self._asked] = reply
        with suppress(ConnectionClosed):
            await self._socket.send(
                frames.encode({"t": t, "id": self._asked, **fields}, binary=True)
            )
        message = await reply
        if message["t"] == "error":
            raise Refused(message["code"], message["message"])
        return message

    def abort(self) -> None:
        self._socket.transport.abort()

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                message = frames.decode(await self._socket.recv(), binary=True)
                if message["t"] == "moved" and self.on_moved is not None:
                    self.on_moved(message, time.perf_counter())
                elif (reply := self._waiting.pop(message.get("id", 0), None)) and not reply.done():
                    reply.set_result(message)
        for reply in self._waiting.values():
            if not reply.done():
                reply.set_exception(Unreachable("The connection was lost."))
