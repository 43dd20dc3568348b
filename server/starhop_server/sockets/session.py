"""Runs a connection's requests in order, and gives each its one reply."""

import asyncio
from collections import deque
from itertools import islice

from starhop_protocol import frames, requests
from starhop_protocol.errors import Refused
from starhop_server.handlers import express
from starhop_server.handlers.routes import ROUTES
from starhop_server.sockets.refusals import error_reply
from starhop_server.sockets.visit import Visit

_TOO_FAST = "That is too many requests. Slow down a little."
_QUEUE = 32
"""With more requests than this waiting, the socket is left unread."""


class Session:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._queue: deque[tuple[bytes, bool]] = deque()
        self._is_open = True
        self._is_draining = False
        self._is_idle = False
        """No request is in hand, either in the task or on the express way."""
        self._loop = asyncio.get_running_loop()
        self._woken: asyncio.Future[None]
        self._task = self._loop.create_task(self._work())

    @property
    def is_greeted(self) -> bool:
        return bool(self._visit.player)

    def receive(self, data: bytes, binary: bool) -> None:
        if self._is_idle:
            self._is_idle = False
            if not express.take(self._visit, data, binary, self._carry_on):
                self._carry_on((data, binary))
        elif self._is_open:
            self._queue.append((data, binary))
            if len(self._queue) >= _QUEUE:
                self._visit.connection.set_reading(False)

    def closed(self) -> None:
        """The few requests that were sent just before the socket closed still count."""
        self._is_open = False
        self._queue = deque(islice(self._queue, _QUEUE))
        if self._is_idle:
            self._carry_on(None)

    async def wind_up(self) -> None:
        """Finish the request in hand and take no more. The client sends those again elsewhere."""
        self._is_draining = True
        self._queue.clear()
        self.closed()
        await asyncio.wait([self._task], timeout=self._visit.settings.store_timeout_seconds)

    def _carry_on(self, unanswered: tuple[bytes, bool] | None) -> None:
        if unanswered is not None and not self._is_draining:
            self._queue.appendleft(unanswered)
        self._is_idle = self._is_open and not self._queue
        if not self._is_idle and not self._woken.done():
            self._woken.set_result(None)

    async def _work(self) -> None:
        while self._queue or self._is_open:
            if not self._queue:
                self._is_idle, self._woken = True, self._loop.create_future()
                await self._woken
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
            visit.reply(error_reply(error, number))
            return
        finally:
            if replica is not None and replica.entries_read != read_before:
                visit.charge_for_past(replica.entries_read - read_before)
        ok = {"t": "ok", "id": number} if reply is None else reply.model_dump() | {"id": number}
        visit.reply(ok, first=route.promises_state)
