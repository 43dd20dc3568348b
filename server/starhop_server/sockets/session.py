"""Runs a connection's requests in order, and gives each its one reply."""

import asyncio
from collections import deque
from itertools import islice
from typing import Any

from starhop_protocol import frames, replies, requests
from starhop_protocol.errors import Refused
from starhop_server import metrics
from starhop_server.handlers.routes import ROUTES
from starhop_server.logs import log
from starhop_server.rooms.formats import TooNew, Unreadable
from starhop_server.sockets.framing import frame
from starhop_server.sockets.visit import Visit
from starhop_server.store.base import StoreUnavailable

_TOO_FAST = "That is too many requests. Slow down a little."
_QUEUE = 32
"""With more requests than this waiting, the socket is left unread."""


class Session:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._queue: deque[tuple[bytes, bool]] = deque()
        self._is_open = True
        self._is_draining = False
        self._loop = asyncio.get_running_loop()
        self._idle: asyncio.Future[None] | None = None
        self._task = self._loop.create_task(self._work())

    @property
    def is_greeted(self) -> bool:
        return bool(self._visit.player)

    def receive(self, data: bytes, binary: bool) -> None:
        if self._is_open:
            self._queue.append((data, binary))
            if len(self._queue) == _QUEUE:
                self._visit.connection.set_reading(False)
            self._wake()

    def closed(self) -> None:
        """The few requests that were sent just before the socket closed still count."""
        self._is_open = False
        self._queue = deque(islice(self._queue, _QUEUE))
        self._wake()

    async def wind_up(self) -> None:
        """Finish the request in hand and take no more. The client sends those again elsewhere."""
        self._is_draining = True
        self._queue.clear()
        self.closed()
        await asyncio.wait([self._task], timeout=self._visit.settings.store_timeout_seconds)

    def _wake(self) -> None:
        if self._idle is not None and not self._idle.done():
            self._idle.set_result(None)

    async def _work(self) -> None:
        while self._queue or self._is_open:
            if not self._queue:
                self._idle = self._loop.create_future()
                await self._idle
                continue
            if len(self._queue) == _QUEUE:
                self._visit.connection.set_reading(True)
            await self._answer(*self._queue.popleft())
            if self._queue:
                await asyncio.sleep(0)  # A flood of quick refusals must not hog the loop.
        # In a drain the player is moving to another process, and is not to be called absent.
        if not self._is_draining:
            self._visit.exit()

    async def _answer(self, data: bytes, binary: bool) -> None:
        visit, number = self._visit, None
        if not visit.player:
            visit.binary = binary
        replica = visit.live.replica if visit.live else None
        read_before = replica.entries_read if replica else 0
        try:
            message = frames.decode(data, binary=binary)
            number = frames.id_of(message)
            if visit.allowance is not None:
                visit.allowance.spend(1, _TOO_FAST)
            request = frames.request_of(message, visit.settings.nesting)
            if bool(visit.player) == isinstance(request, requests.Hello):
                raise Refused("bad_message", "Say hello first, and only once.")
            route = ROUTES[type(request)]
            if visit.allowance is not None:
                visit.allowance.spend(route.extra_cost, _TOO_FAST)
            reply = await route.handler(visit, request)
        except Exception as error:
            visit.release(after=self._frame(_error(error, number)))
            return
        finally:
            if replica is not None and replica.entries_read != read_before:
                visit.charge_for_past(replica.entries_read - read_before)
        ok = self._frame(
            {"t": "ok", "id": number} if reply is None else reply.model_dump() | {"id": number}
        )
        if route.promises_state:
            visit.release(before=ok)
        else:
            visit.release(after=ok)

    def _frame(self, message: dict[str, Any]) -> bytes:
        return frame(message, binary=self._visit.binary)


def _error(error: Exception, number: int | None) -> dict[str, Any]:
    refusal = _as_refusal(error)
    metrics.REFUSALS.labels(refusal.code).inc()
    details = {"rule": refusal.rule, "hole": refusal.hole} if refusal.rule else {}
    reply = replies.Error(id=number, code=refusal.code, message=refusal.message)
    return reply.model_dump(exclude={"rule", "hole"}) | details


def _as_refusal(error: Exception) -> Refused:
    match error:
        case Refused():
            return error
        case StoreUnavailable() | TooNew():
            return Refused("unavailable", "The server cannot reach its games just now. Hold on.")
        case Unreadable():
            log.error("Stored data is unreadable.", why=str(error))
            return Refused("damaged_room", "This game was damaged in storage and cannot be opened.")
        case _:
            log.error("A request failed.", exc_info=error)
            return Refused("internal", "Something went wrong on the server. It has been logged.")
