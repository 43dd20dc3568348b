"""One Redis connection that carries everyone's commands at once.

All that is asked within a turn of the event loop goes out in one write, and replies are matched in
order. It never reconnects or retries, since a write that is sent twice can happen twice.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any, Self, TypeAlias, cast

from hiredis import ProtocolError, Reader, pack_command

from starhop_server.logs import log
from starhop_server.store.base import StoreUnavailable
from starhop_server.store.redis_url import Endpoint

Argument: TypeAlias = bytes | str | int | float
OnReply: TypeAlias = Callable[[Any], None]
"""Takes a command's reply, or the `StoreUnavailable` that stands for it."""


class RedisRefusal(StoreUnavailable):
    """An error reply. Its first word is its kind, such as NOSCRIPT or MOVED."""


def pack(*arguments: Argument) -> bytes:
    return cast("bytes", pack_command(arguments))  # type: ignore[arg-type]


class Pipe(asyncio.Protocol):
    def __init__(self, patience: float) -> None:
        self.on_message: Callable[[bytes], None] | None = None
        """For a pipe that has subscribed to a channel."""
        self._loop = asyncio.get_running_loop()
        self.closed: asyncio.Future[None] = self._loop.create_future()
        self._patience = patience
        self._reader = Reader(replyError=RedisRefusal)
        self._unsent: list[bytes] = []
        self._waiting: deque[OnReply] = deque()
        self._answered = 0
        self._transport: asyncio.Transport

    @classmethod
    async def open(cls, endpoint: Endpoint, patience: float) -> Self:
        """Raises `StoreUnavailable`."""
        pipe, loop = cls(patience), asyncio.get_running_loop()
        try:
            async with asyncio.timeout(patience):
                if endpoint.path is not None:
                    await loop.create_unix_connection(lambda: pipe, endpoint.path)
                else:
                    await loop.create_connection(lambda: pipe, *endpoint.address, ssl=endpoint.tls)
        except OSError as error:
            raise StoreUnavailable(_cause(error)) from error
        try:
            for command in endpoint.greeting:
                await pipe.call(*command)
        except BaseException:
            pipe.close()
            raise
        return pipe

    def call(self, *arguments: Argument) -> asyncio.Future[Any]:
        """The reply, or `StoreUnavailable`."""
        if self.closed.done():
            raise StoreUnavailable("the connection is closed")
        reply = self._loop.create_future()
        self.send(pack(*arguments), partial(_settle, reply))
        return reply

    def send(self, command: bytes, then: OnReply) -> None:
        """A command that is already packed, on a pipe that is not closed."""
        if not self._unsent:
            self._loop.call_soon(self._flush)
        self._unsent.append(command)
        self._waiting.append(then)

    def close(self, why: str = "the connection is closed") -> None:
        if not self.closed.done():
            self.closed.set_result(None)
            self._transport.abort()
            while self._waiting:
                self._loop.call_soon(self._waiting.popleft(), StoreUnavailable(why))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._watch(0)

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        try:
            while (result := self._reader.gets()) is not False:
                self._deliver(result)
        except ProtocolError:
            self.close("what answered is not Redis")

    def connection_lost(self, exc: Exception | None) -> None:
        self.close("it closed the connection")

    def _flush(self) -> None:
        if not self.closed.done():
            self._transport.write(b"".join(self._unsent))
        self._unsent.clear()

    def _deliver(self, result: Any) -> None:
        if self.on_message is not None and type(result) is list and result[0] == b"message":
            self.on_message(result[2])
        elif not self._waiting:
            self.close(f"it said {result!s:.100}")
        else:
            self._answered += 1
            try:
                self._waiting.popleft()(result)
            except Exception:  # One room's fault must not cut everyone's connection.
                log.exception("A reply from Redis could not be acted on.")

    def _watch(self, asked: int) -> None:
        """One timer for the pipe, not one a command: all asked by the last look must be done."""
        if self._answered < asked:
            self.close("it did not answer in time")
        if not self.closed.done():
            asked = self._answered + len(self._waiting)
            self._loop.call_later(self._patience / 2, self._watch, asked)


def _settle(reply: asyncio.Future[Any], result: Any) -> None:
    if not reply.done():
        (reply.set_exception if isinstance(result, StoreUnavailable) else reply.set_result)(result)


def _cause(error: OSError) -> str:
    if isinstance(error, TimeoutError):
        return "it did not answer in time"
    if isinstance(error, ConnectionRefusedError | FileNotFoundError):
        return "nothing is listening there"
    return str(error.strerror or error) or "it closed the connection"
