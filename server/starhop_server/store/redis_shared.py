"""One redis-py connection that carries every room's commits.

Commands are written back to back, and one task reads the replies in order. That spares each the
pool's locks and timers. Gathering them into fewer writes would cost more delay than it saves CPU.
"""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Any, cast

from hiredis import pack_command
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError, ResponseError

from starhop_server.store.base import TOO_SLOW, StoreUnavailable


class SharedConnection:
    """It dials when it is first needed, and again after a failure, but repeats no command."""

    def __init__(self, pool: ConnectionPool, timeout: float) -> None:
        self._pool = pool
        self._timeout = timeout
        self._loop = asyncio.get_running_loop()
        self._task: asyncio.Task[None] | None = None
        self._connection: AbstractConnection | None = None
        self._unsent: list[bytes] = []
        """Commands that came while it was dialling."""
        self._waiting: deque[asyncio.Future[Any]] = deque()

    async def call(self, *command: Any) -> Any:
        """Raises `ResponseError` if Redis refuses, or else `StoreUnavailable`."""
        # redis-py packs with this too, after checks that cost several times as much.
        self._unsent.append(cast("bytes", pack_command(command)))
        self._waiting.append(reply := self._loop.create_future())
        if self._task is None:
            self._task = self._loop.create_task(self._run())
        elif self._connection is not None:
            await self._send(self._connection)
        return await reply

    async def close(self) -> None:
        if (task := self._task) is not None:
            await asyncio.sleep(0)  # A task that is cancelled before it starts fails no command.
            task.cancel()
            await asyncio.wait([task])

    async def _run(self) -> None:
        connection = self._pool.make_connection()  # type: ignore[no-untyped-call]
        why = "the connection is closed"
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._watch())
                await connection.connect()
                connection.socket_timeout = None  # `_watch` does that, without a timer a command.
                self._connection = connection
                await self._send(connection)
                await self._read(connection)
        except ExceptionGroup as failures:
            why = str(failures.exceptions[0])
        finally:
            self._task = self._connection = None
            self._unsent.clear()
            while self._waiting:
                if not (reply := self._waiting.popleft()).done():
                    reply.set_exception(StoreUnavailable(why))
            with suppress(RedisError):
                await connection.disconnect(nowait=True)

    async def _send(self, connection: AbstractConnection) -> None:
        packed, self._unsent = b"".join(self._unsent), []
        # Left to itself, it would dial again behind the reader's back.
        if connection.is_connected:
            try:
                await connection.send_packed_command(packed, check_health=False)
            except RedisError:
                return  # It has hung up, which the reader finds and tells everyone.

    async def _read(self, connection: AbstractConnection) -> None:
        while True:
            try:
                result = await connection.read_response()
            except ResponseError as refusal:
                if not (reply := self._waiting.popleft()).done():
                    reply.set_exception(refusal)
            else:
                if not (reply := self._waiting.popleft()).done():
                    reply.set_result(result)

    async def _watch(self) -> None:
        """Give the connection up when its oldest command has waited for the whole timeout."""
        oldest, since = None, 0.0
        while True:
            if not self._waiting or self._waiting[0] is not oldest:
                oldest, since = next(iter(self._waiting), None), self._loop.time()
            elif self._loop.time() - since >= self._timeout:
                raise StoreUnavailable(TOO_SLOW)
            await asyncio.sleep(self._timeout / 8)
