"""All of this process's live rooms, and its standing business with the store."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starhop_protocol.errors import Refused
from starhop_protocol.views import RoomCard
from starhop_server import metrics
from starhop_server.live import commits
from starhop_server.live.live_room import LiveRoom
from starhop_server.live.services import Services
from starhop_server.logs import log, room_label
from starhop_server.rooms.formats import Unreadable
from starhop_server.store.base import StoreUnavailable

_RENEWALS_A_LEASE = 4
_ROOMS_AT_A_TIME = 200
_CROWD = 1000


class Hub:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.is_listening = asyncio.Event()
        self._rooms: dict[str, LiveRoom] = {}

    @contextmanager
    def visit(self, code: str) -> Iterator[LiveRoom]:
        """A room stays in memory while it has a visitor, a listener or a chore."""
        if code not in self._rooms:
            self._rooms[code] = LiveRoom(code, self.services, self._forget)
            self._count_rooms()
        live = self._rooms[code]
        live.visitors += 1
        try:
            yield live
        finally:
            live.visitors -= 1
            live.release()

    async def open_rooms(self) -> list[RoomCard]:
        cards = []
        for listing in await self.services.store.listings():
            with suppress(Unreadable, ValueError):
                cards.append(commits.load_listing(listing))
        return sorted(cards, key=lambda card: (None not in card.names, card.room))

    async def run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                for duty in (self._hear_notices, self._mind_leases, self._visit_due_rooms):
                    tasks.create_task(duty())
        finally:
            for live in list(self._rooms.values()):
                live.stop()

    async def finish_chores(self) -> None:
        while tasks := [
            live.caretaker.task for live in self._rooms.values() if live.caretaker.task
        ]:
            await asyncio.wait(tasks)

    def _forget(self, live: LiveRoom) -> None:
        if self._rooms.get(live.replica.code) is live:
            del self._rooms[live.replica.code]
            self._count_rooms()

    def _count_rooms(self) -> None:
        metrics.ROOMS.set(len(self._rooms))
        for thinkers in (self.services.thinkers, self.services.reviewers):
            thinkers.is_crowded = len(self._rooms) >= _CROWD

    async def _hear_notices(self) -> None:
        async for data in self.services.store.notices(self.services.process):
            try:
                notice = None if data is None else commits.load_notice(data)
            except Unreadable:
                continue  # The room's next heartbeat or commit finds what was missed.
            if notice is None:
                self._recheck_everything()
            elif notice.code in self._rooms:
                self._rooms[notice.code].replica.hear(notice)

    def _recheck_everything(self) -> None:
        """The store has been away, or is another one now."""
        if self.is_listening.is_set():
            self.services.leases.doubt()
        self.is_listening.set()
        for live in list(self._rooms.values()):
            live.caretaker.had_outage = True
            live.replica.doubt()

    async def _mind_leases(self) -> None:
        leases = self.services.leases
        while True:
            await asyncio.sleep(leases.seconds / _RENEWALS_A_LEASE)
            if await leases.renew():
                self._recheck_everything()
            with suppress(StoreUnavailable):
                await self._bury_the_dead()

    async def _bury_the_dead(self) -> None:
        is_dead: dict[str, bool] = {}
        for number, live in enumerate(list(self._rooms.values()), 1):
            for process in live.replica.others:
                if process not in is_dead:
                    is_dead[process] = await self.services.leases.is_dead(process)
                if is_dead[process]:
                    live.caretaker.suspects |= {process}
                    live.caretaker.review()
            if number % _ROOMS_AT_A_TIME == 0:
                await asyncio.sleep(0)  # Moves need not wait for the whole round.

    async def _visit_due_rooms(self) -> None:
        store = self.services.store
        while True:
            await asyncio.sleep(self.services.leases.seconds / 2)
            with suppress(StoreUnavailable):
                now = time.time()
                for code in await store.claim_due(now, now + commits.REVISIT_SECONDS):
                    await self._look_in_on(code)

    async def _look_in_on(self, code: str) -> None:
        """Loading a room is enough to set its caretaker to work."""
        with self.visit(code) as live:
            try:
                await live.replica.current()
            except Refused:
                await self.services.store.unindex(code)
            except StoreUnavailable:
                raise
            except Exception as error:  # One damaged room must not stop the others' upkeep.
                log.error("A room cannot be opened.", room=room_label(code), why=repr(error))
