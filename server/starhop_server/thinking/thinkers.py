"""The queue in front of the workers. Campers go before hints, and think less when it is long."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any, NamedTuple, TypeVar

from starhop_engine import Game, Path, campers
from starhop_protocol.errors import Refused
from starhop_server import metrics
from starhop_server.thinking.process import WorkerProcess

T = TypeVar("T")

_MOVE, _ADVICE = 0, 1
_ADVICE_SECONDS = 90
_BUSY = "The campers are very busy. Try again in a moment."
_PATIENCE = 0.5
"""A move that has queued for longer than this thinks less, in proportion."""


class _Job(NamedTuple):
    priority: int
    number: int
    prepare: Callable[[], Callable[[], Any]]
    """Makes the call, once a worker is free for it."""
    result: asyncio.Future[Any]


class Thinkers:
    def __init__(self, workers: int, queue_limit: int, niceness: int) -> None:
        self.is_crowded = False
        """Workers then give way entirely. Not otherwise: on a busy desktop they would never run."""
        self._niceness = niceness
        self._workers = workers
        self._queue: asyncio.PriorityQueue[_Job] = asyncio.PriorityQueue()
        self._queue_limit = queue_limit
        self._numbers = count()
        self._warm: set[str] = set()
        self._tasks: list[asyncio.Task[None]] = []

    def warm(self, level: str) -> None:
        """Get a level ready while people are still looking at the board."""
        if level not in self._warm:
            self._warm.add(level)
            self._enqueue(_ADVICE, lambda: partial(campers.warm_up, level))

    async def move(self, game: Game, level: str, seed: int) -> Path:
        """Always a legal move. Raises `Refused` if the queue is full."""
        queued = time.monotonic()

        def prepare() -> Callable[[], Path]:
            think = _PATIENCE / max(_PATIENCE, time.monotonic() - queued)
            return partial(campers.choose_move, game, level, seed, think=think)

        path = await self._submit(_MOVE, prepare, self._queue_limit)
        # A fault in the search must not leave a table waiting for ever.
        return next(iter(game.legal_moves()), ()) if path is None else path

    async def advise(self, call: Callable[[], T]) -> T:
        """A hint or a verdict, which may fill only a tenth of the queue. Raises `Refused`."""
        try:
            async with asyncio.timeout(_ADVICE_SECONDS):
                advice = await self._submit(_ADVICE, lambda: call, max(1, self._queue_limit // 10))
        except TimeoutError:
            advice = None
        if advice is None:
            raise Refused("rate_limited", _BUSY)
        return advice

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _submit(
        self, priority: int, prepare: Callable[[], Callable[[], T]], limit: int
    ) -> T | None:
        if self._queue.qsize() >= limit:
            raise Refused("rate_limited", _BUSY)
        result: T | None = await self._enqueue(priority, prepare)
        return result

    def _enqueue(
        self, priority: int, prepare: Callable[[], Callable[[], Any]]
    ) -> asyncio.Future[Any]:
        while len(self._tasks) < self._workers:
            self._tasks.append(asyncio.create_task(self._work()))
        result = asyncio.get_running_loop().create_future()
        self._queue.put_nowait(_Job(priority, next(self._numbers), prepare, result))
        return result

    async def _work(self) -> None:
        process = WorkerProcess(self._niceness)
        try:
            await process.run(campers.warm_up)
            while True:
                job = await self._queue.get()
                metrics.THINKING.set(self._queue.qsize())
                if self.is_crowded:
                    process.give_way()
                if not job.result.done():
                    result = await process.run(job.prepare())
                    if not job.result.done():
                        job.result.set_result(result)
        finally:
            await process.stop()
