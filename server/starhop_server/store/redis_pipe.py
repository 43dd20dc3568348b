"""One Redis connection that carries everyone's commands at once.

All that is asked within a turn of the event loop goes out in one write, and replies are matched in
order. A pool's round trip for each command costs twice the CPU.
"""

import asyncio
from collections import deque
from typing import Any, TypeAlias

from hiredis import pack_command
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError, ResponseError

from starhop_server.store.base import StoreUnavailable

Argument: TypeAlias = bytes | str | int | float


async def connected(connection: AbstractConnection, seconds: float) -> AbstractConnection:
    try:
        async with asyncio.timeout(seconds):
            await connection.connect()  # type: ignore[no-untyped-call]
    except (RedisError, OSError) as error:
        await connection.disconnect(nowait=True)
        raise StoreUnavailable(str(error) or "It did not answer in time.") from error
    return connection


class Pipe:
    def __init__(self, connection: AbstractConnection, timeout: float) -> None:
        self.is_open = True
        self._connection = connection
        self._timeout = timeout
        self._loop = asyncio.get_running_loop()
        self._unsent: list[bytes] = []
        self._has_unsent = asyncio.Event()
        self._waiting: deque[tuple[float, asyncio.Future[Any]]] = deque()
        self._task = self._loop.create_task(self._run())

    def call(self, *arguments: Argument) -> asyncio.Future[Any]:
        """The reply, or a `ResponseError` from Redis, or `StoreUnavailable`."""
        if not self.is_open:
            raise StoreUnavailable("The connection to Redis is closed.")
        reply = self._loop.create_future()
        self._unsent.append(pack_command(arguments))  # type: ignore[arg-type]
        self._waiting.append((self._loop.time(), reply))
        self._has_unsent.set()
        return reply

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _run(self) -> None:
        reason = "The connection to Redis is closed."
        try:
            async with asyncio.TaskGroup() as tasks:
                for job in (self._write, self._read, self._watch):
                    tasks.create_task(job())
        except* (RedisError, OSError) as errors:
            reason = str(errors.exceptions[0])
        finally:
            self.is_open = False
            for _, reply in self._waiting:
                if not reply.done():
                    reply.set_exception(StoreUnavailable(reason))
            await self._connection.disconnect(nowait=True)

    async def _write(self) -> None:
        # redis-py would reconnect by itself here, and new replies would answer old commands.
        while await self._has_unsent.wait() and self._connection.is_connected:
            self._has_unsent.clear()
            batch, self._unsent = self._unsent, []
            await self._connection.send_packed_command(batch, check_health=False)
        raise ConnectionError("Redis closed the connection.")

    async def _read(self) -> None:
        while True:
            try:
                result = await self._connection.read_response(disconnect_on_error=False)
            except ResponseError as error:
                result = error
            if not self._waiting:
                raise ConnectionError(f"Redis spoke out of turn: {result}")
            _, reply = self._waiting.popleft()
            if reply.cancelled():
                continue
            if isinstance(result, ResponseError):
                reply.set_exception(result)
            else:
                reply.set_result(result)

    async def _watch(self) -> None:
        while True:
            await asyncio.sleep(self._timeout / 4)
            if self._waiting and self._loop.time() - self._waiting[0][0] > self._timeout:
                raise TimeoutError("Redis did not answer in time.")
