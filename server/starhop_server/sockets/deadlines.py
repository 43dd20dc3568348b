"""One deadline for each request, kept by one timer. A timer each would add a tenth to a hop."""

import asyncio
from time import monotonic
from types import TracebackType

from starhop_server.store.base import StoreUnavailable

_CHECK_SECONDS = 0.1


class Deadline:
    """A context in which one task's requests run, one at a time. It raises `TimeoutError`."""

    __slots__ = ("_caught_up", "_due", "_running", "_seconds", "_task")

    def __init__(self, task: asyncio.Task[None], seconds: float, running: set["Deadline"]) -> None:
        self._task, self._seconds, self._running = task, seconds, running
        self._caught_up = self._due = 0.0

    def counted_from(self, arrived: float) -> "Deadline":
        """Time in the queue counts only since the last request that the store answered in time.

        So in an outage all that wait are refused together, while a long queue on a healthy store
        is worked through.
        """
        self._due = (arrived if arrived > self._caught_up else self._caught_up) + self._seconds
        return self

    def forgive_waiting(self) -> None:
        self._caught_up = monotonic()

    def __enter__(self) -> None:
        if self._due <= monotonic():  # All of its time went in the queue.
            raise TimeoutError
        self._running.add(self)

    def __exit__(
        self, kind: type[BaseException] | None, _: BaseException | None, __: TracebackType | None
    ) -> None:
        if self not in self._running:  # `check` has cancelled the task.
            if not self._task.uncancel() and kind is asyncio.CancelledError:
                raise TimeoutError from None
            return
        self._running.remove(self)
        if (now := monotonic()) < self._due and kind is not StoreUnavailable:
            self._caught_up = now

    def check(self, now: float) -> None:
        if self._due <= now:
            self._running.remove(self)
            self._task.cancel()


async def enforce(running: set[Deadline]) -> None:
    while True:
        await asyncio.sleep(_CHECK_SECONDS)
        for deadline in list(running):
            deadline.check(monotonic())
