"""The server's end of one worker process."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from starhop_server import metrics
from starhop_server.logs import log
from starhop_server.thinking import worker

T = TypeVar("T")

# Long enough for a first call, which may wait for the search to compile on a slow machine.
_STUCK_SECONDS = 180
_ATTEMPTS = 3


class WorkerProcess:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: Process | None = None

    async def start(self) -> Process:
        if self._process is None:
            command = [sys.executable, "-P", "-m", worker.__name__, str(self._niceness)]
            self._process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        return self._process

    async def run(self, call: Callable[[], T]) -> T | None:
        """The call's result, from a new process if this one dies. None if the call is at fault."""
        for _ in range(_ATTEMPTS):
            try:
                async with asyncio.timeout(_STUCK_SECONDS):
                    return await self._exchange(call)
            # uvloop raises RuntimeError for a write to a pipe that has closed.
            except (asyncio.IncompleteReadError, OSError, RuntimeError):
                log.warning("A camper worker died, and is being replaced.")
                metrics.THINKER_DEATHS.inc()
                await self.stop()
        return None

    def give_way(self) -> None:
        """Run only on an idle core. A nice process still holds a busy one for a time slice."""
        if sys.platform == "linux" and self._process is not None:
            with suppress(OSError):
                os.sched_setscheduler(self._process.pid, os.SCHED_IDLE, os.sched_param(0))

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _exchange(self, call: Callable[[], T]) -> T | None:
        process = await self.start()
        assert process.stdin is not None
        assert process.stdout is not None
        process.stdin.write(worker.framed(call))
        (length,) = worker.LENGTH.unpack(await process.stdout.readexactly(worker.LENGTH.size))
        result: T | None = pickle.loads(await process.stdout.readexactly(length))
        return result
