"""The server's end of one worker process."""

import asyncio
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Literal, Self, TypeVar

from starhop_server.thinking import worker

T = TypeVar("T")

_FILES_TO_START = 10
_SILENCE_SECONDS = 5
_LONGEST_CALL_SECONDS = 600
"""Long enough to compile the search on a slow machine."""


class WorkerFailed(Exception):
    def __init__(self, why: Literal["cannot_start", "died", "stuck", "error"], detail: str) -> None:
        super().__init__(detail)
        self.why = why


class WorkerProcess:
    """A context manager. It and `run` raise `WorkerFailed`, and only an `error` is survived."""

    def __init__(self, niceness: int) -> None:
        self._command = [sys.executable, "-P", "-m", worker.__name__, str(niceness)]
        self._process: Process

    async def __aenter__(self) -> Self:
        try:
            with ExitStack() as files:  # uvloop would call a lack of them an unknown error.
                for _ in range(_FILES_TO_START):
                    files.callback(os.close, os.open(os.devnull, os.O_RDONLY))
            self._process = await asyncio.create_subprocess_exec(
                *self._command, stdin=PIPE, stdout=PIPE
            )
        except OSError as error:
            raise WorkerFailed("cannot_start", str(error)) from None
        return self

    async def __aexit__(self, *_: object) -> None:
        with suppress(ProcessLookupError):
            self._process.kill()
        await self._process.wait()

    async def run(self, call: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(_LONGEST_CALL_SECONDS):
                result: T | Exception = pickle.loads(await self._exchange(worker.framed(call)))
        except TimeoutError:
            raise WorkerFailed("stuck", "It stopped answering.") from None
        # uvloop raises RuntimeError for a write to a pipe that has closed.
        except (asyncio.IncompleteReadError, OSError, RuntimeError, pickle.UnpicklingError):
            raise WorkerFailed("died", "Its pipe closed.") from None
        if isinstance(result, Exception):
            raise WorkerFailed("error", str(result))
        return result

    def give_way(self) -> None:
        """Run only on an idle core. A nice process still holds a busy one for a time slice."""
        if sys.platform == "linux":
            with suppress(OSError):
                os.sched_setscheduler(self._process.pid, os.SCHED_IDLE, os.sched_param(0))

    async def _exchange(self, call: bytes) -> bytes:
        calls, results = self._process.stdin, self._process.stdout
        assert calls is not None
        assert results is not None
        calls.write(call)
        while True:
            async with asyncio.timeout(_SILENCE_SECONDS):
                header = await results.readexactly(worker.LENGTH.size)
                if header != worker.HEARTBEAT:
                    return await results.readexactly(*worker.LENGTH.unpack(header))
