"""Sends the push notices in one room's outbox, apart from its other jobs, since it may be slow."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from starhop_protocol.errors import Refused
from starhop_server.jobs.pushing import Pusher
from starhop_server.live.audience import Audience
from starhop_server.live.replica import Replica
from starhop_server.logs import log, room_label
from starhop_server.rooms import outbox
from starhop_server.rooms.room import Notify
from starhop_server.store.base import StoreUnavailable


class Notifier:
    """It sets no alarm. Whatever it leaves, the room's due time in the store brings back."""

    __slots__ = ("_audience", "_on_idle", "_pusher", "_replica", "task")

    def __init__(
        self, replica: Replica, audience: Audience, pusher: Pusher, on_idle: Callable[[], None]
    ) -> None:
        self.task: asyncio.Task[None] | None = None
        self._replica = replica
        self._audience = audience
        self._pusher = pusher
        self._on_idle: Callable[[], None] | None = on_idle

    def reschedule(self) -> None:
        if self._on_idle is not None and self.task is None and self._next_job() is not None:
            self.task = asyncio.create_task(self._work())

    def stop(self) -> None:
        self._on_idle = None
        if self.task is not None:
            self.task.cancel()

    def _next_job(self) -> Notify | None:
        """One for a player at another process is left to it, until that is found to be dead."""
        room = self._replica.room
        for job in room.outbox if room else ():
            if room and isinstance(job, Notify):
                is_due = job.due <= time.time() and not room.is_present(job.player)
                if is_due or job.player in self._audience.players:
                    return job
        return None

    async def _work(self) -> None:
        try:
            while (job := self._next_job()) is not None:
                await self._do(job)
        except (StoreUnavailable, Refused):
            pass
        except Exception:
            log.exception("A notice could not be sent.", room=room_label(self._replica.code))
        self.task = None
        if self._on_idle is not None:
            self._on_idle()

    async def _do(self, job: Notify) -> None:
        is_looking = job.player in self._audience.players
        left, reached = [] if is_looking else await self._pusher.unreached(job), job.reached
        if left:
            async with self._pusher.turn_to_send:
                claimed = await self._replica.run(partial(outbox.claim, job=job))
                if claimed is None or (room := self._replica.room) is None:
                    return
                job = claimed
                ended = await asyncio.gather(*(self._pusher.send(room, job, to) for to in left))
            reached |= {to.name for to, has_ended in zip(left, ended, strict=True) if has_ended}
        is_done = all(to.name in reached for to in left)
        await self._replica.run(partial(outbox.tried, job=job, reached=reached, is_done=is_done))
