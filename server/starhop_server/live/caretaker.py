"""A live room's chores: presence, timers and results. Each is safe to do twice, or anywhere."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from starhop_protocol.errors import Refused
from starhop_server.live.audience import Audience
from starhop_server.live.replica import Replica
from starhop_server.live.services import Services
from starhop_server.logs import log, room_label
from starhop_server.rooms import clocks, history, matches, presence
from starhop_server.rooms.draft import Draft
from starhop_server.rooms.formats import Unreadable
from starhop_server.rooms.room import Room
from starhop_server.store.base import StoreUnavailable

_RETRY_SECONDS = 0.3


class Caretaker:
    def __init__(
        self, replica: Replica, audience: Audience, services: Services, on_idle: Callable[[], None]
    ) -> None:
        self.suspects: frozenset[str] = frozenset()
        """Processes whose leases are to be checked."""
        self.had_outage = False
        self.task: asyncio.Task[None] | None = None
        self._replica = replica
        self._audience = audience
        self._services = services
        self._on_idle = on_idle
        self._alarm: asyncio.TimerHandle | None = None

    def review(self) -> None:
        """Call this whenever the room or its audience has changed."""
        if self.task is None and self._next_chore() is not None:
            self.task = asyncio.create_task(self._work())

    def stop(self) -> None:
        self._on_idle = lambda: None
        for handle in (self._alarm, self.task):
            if handle is not None:
                handle.cancel()

    async def file_results(self) -> None:
        for job in (await self._replica.current()).unfiled:
            past = await self._replica.read_log(job.match.log_start, job.log_end)
            record = history.record(job.match, job.rules, history.steps(past.events))
            await self._services.shelves.file(job, record)
            await self._replica.run(partial(matches.filed, key=job.match.key))

    def _next_chore(self) -> Callable[[], Awaitable[object]] | None:
        """With nothing to do now, this sets the alarm for the room's next timer."""
        if self._alarm is not None:
            self._alarm.cancel()
            self._alarm = None
        room = self._replica.room
        if self._replica.is_doubted:
            return self._replica.current
        if room is None:
            return None
        if self._audience.players & room.members.keys() != self._recorded(room):
            return partial(self._replica.run, self._attend)
        if self.suspects:
            return self._check_suspects
        if self.had_outage:
            return self._restart_clocks
        if room.unfiled:
            return self.file_results
        due = clocks.due(room, self._services.policy, self._services.process)
        if due is not None and due <= time.time():
            return partial(self._replica.run, partial(clocks.tick, process=self._services.process))
        if due is not None:
            self._alarm = asyncio.get_running_loop().call_later(due - time.time(), self.review)
        return None

    async def _work(self) -> None:
        while (chore := self._next_chore()) is not None:
            try:
                await chore()
            except StoreUnavailable:
                self.had_outage = True
                await asyncio.sleep(_RETRY_SECONDS)
            except Refused:
                if self._replica.room is not None:
                    log.exception("A chore was refused.", room=room_label(self._replica.code))
                    break
            except Unreadable as error:
                log.error("A room is damaged.", room=room_label(self._replica.code), why=str(error))
                break
            except Exception:
                log.exception("A room cannot be kept up.", room=room_label(self._replica.code))
                break
        self.task = None
        self._on_idle()

    def _recorded(self, room: Room) -> set[str]:
        process = self._services.process
        return {player for player, member in room.members.items() if process in member.processes}

    def _attend(self, draft: Draft) -> None:
        presence.attend(draft, self._services.process, self._audience.players)

    async def _check_suspects(self) -> None:
        for process in self.suspects:
            if await self._services.leases.is_dead(process):
                await self._replica.run(partial(presence.bury, process=process))
            self.suspects -= {process}

    async def _restart_clocks(self) -> None:
        await self._replica.run(presence.restart_clocks)
        self.had_outage = False
