"""The rooms that this process holds."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from starhop_server import metrics
from starhop_server.live.live_room import LiveRoom
from starhop_server.live.services import Services

_CROWD = 1000


class LiveRooms:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.by_code: dict[str, LiveRoom] = {}

    @contextmanager
    def using(self, code: str) -> Iterator[LiveRoom]:
        """A room stays in memory while it has a user, a listener or a job."""
        if code not in self.by_code:
            self.by_code[code] = LiveRoom(code, self.services, self._forget)
            self._count()
        live = self.by_code[code]
        live.users += 1
        try:
            yield live
        finally:
            live.users -= 1
            live.stop_if_idle()

    async def finish_jobs(self) -> None:
        while tasks := [task for live in self.by_code.values() for task in live.tasks]:
            await asyncio.wait(tasks)

    def stop(self) -> None:
        for live in list(self.by_code.values()):
            live.stop()

    def _forget(self, live: LiveRoom) -> None:
        if self.by_code.get(live.replica.code) is live:
            del self.by_code[live.replica.code]
            self._count()

    def _count(self) -> None:
        metrics.ROOMS.set(len(self.by_code))
        self.services.thinkers.give_way(len(self.by_code) >= _CROWD)
