"""The workers for one kind of thinking, behind a fair queue."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from starhop_engine.sentences import Sentence, translated
from starhop_protocol.errors import Refused
from starhop_server import metrics
from starhop_server.logs import log
from starhop_server.thinking.fair_queue import Asker, FairQueue
from starhop_server.thinking.jobs import get_ready
from starhop_server.thinking.worker_process import WorkerFailed, WorkerProcess

T = TypeVar("T")

BUSY = Sentence("The campers are very busy. Try again in a moment.")
_FIRST_PAUSE, _LONGEST_PAUSE = 0.025, 3.0
_ATTEMPTS = 3


class _Job(NamedTuple):
    result: asyncio.Future[Any]
    prepare: Callable[[], Callable[[], Any]]


class Pool:
    """Each worker gets `level` ready before it takes a job. They start as they are needed."""

    def __init__(self, level: str, size: int, niceness: int) -> None:
        self.is_ready = asyncio.Event()
        self.gives_way = False
        self._level, self._size, self._niceness = level, size, niceness
        self._queue: FairQueue[_Job] = FairQueue()
        self._has_jobs = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._ready_workers = self._busy_workers = 0
        self._breakdown: WorkerFailed | None = None

    def start(self) -> None:
        if not self._tasks:
            self._add_worker()

    async def run(self, asker: Asker, prepare: Callable[[], Callable[[], T]], limit: int) -> T:
        """`prepare` makes the call, once a worker is free. Raises `WorkerFailed` or `Refused`.

        Past `limit`, the queue takes nothing more from those who are already in it.
        """
        if len(self._queue) >= limit and self._queue.items_of(asker):
            raise Refused("rate_limited", translated(BUSY))
        if self._breakdown is not None:
            raise WorkerFailed(self._breakdown.why, str(self._breakdown))
        self.start()
        self._queue.put(asker, job := _Job(asyncio.get_running_loop().create_future(), prepare))
        self._has_jobs.set()
        self._grow()
        try:
            with metrics.THINKING.track_inprogress():
                result: T = await job.result
                return result
        finally:
            self._queue.discard(asker, job)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _add_worker(self) -> None:
        self._tasks.append(asyncio.create_task(self._keep_a_worker()))

    def _grow(self) -> None:
        """One worker at a time, so that only the first has to compile."""
        if self._queue and self._busy_workers == len(self._tasks) < self._size:
            self._add_worker()

    async def _keep_a_worker(self) -> None:
        failures = 0
        while True:
            try:
                async with WorkerProcess(self._niceness) as process:
                    await process.run(partial(get_ready, self._level))
                    failures = 0
                    await self._serve(process)
            except WorkerFailed as failure:
                _report(failure)
                metrics.THINKER_DEATHS.inc(failure.why != "cannot_start")
                failures += 1
                if failures >= _ATTEMPTS and failure.why != "cannot_start":
                    self._give_up_if_alone(failure)
            await asyncio.sleep(min(_FIRST_PAUSE * 2 ** min(failures, 10), _LONGEST_PAUSE))

    def _give_up_if_alone(self, failure: WorkerFailed) -> None:
        """The level cannot be got ready. Fail its jobs, so that their askers try another."""
        if not self._ready_workers:
            self._breakdown = failure
            self.is_ready.set()
            while self._queue:
                _fail(self._queue.take(), failure)

    async def _serve(self, process: WorkerProcess) -> None:
        self._ready_workers += 1
        self._breakdown = None
        self.is_ready.set()
        try:
            while True:
                while not self._queue:
                    self._has_jobs.clear()
                    await self._has_jobs.wait()
                await self._run_job(self._queue.take(), process)
        finally:
            self._ready_workers -= 1
            if not self._ready_workers:
                self.is_ready.clear()

    async def _run_job(self, job: _Job, process: WorkerProcess) -> None:
        self._busy_workers += 1
        self._grow()
        if self.gives_way:
            process.give_way()
        try:
            result = await process.run(job.prepare())
        except WorkerFailed as failure:
            _fail(job, failure)
            if failure.why != "error":
                raise
            _report(failure)
        else:
            if not job.result.done():
                job.result.set_result(result)
        finally:
            self._busy_workers -= 1


def _fail(job: _Job, failure: WorkerFailed) -> None:
    if not job.result.done():
        job.result.set_exception(failure)


def _report(failure: WorkerFailed) -> None:
    log.warning("A camper worker failed.", why=failure.why, detail=str(failure))
    metrics.THINKER_FAILURES.labels(failure.why).inc()
