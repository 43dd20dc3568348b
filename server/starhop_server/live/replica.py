"""This process's copy of one room: decide, commit, and only then tell anyone."""

import asyncio
import time
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from starhop_protocol.errors import Refused
from starhop_server import metrics
from starhop_server.live import commits, past
from starhop_server.live.gate import Gate
from starhop_server.live.services import Services
from starhop_server.rooms import formats
from starhop_server.rooms.decide import Decision, decide
from starhop_server.rooms.draft import Command, Log, NeedsLog
from starhop_server.rooms.events import Event
from starhop_server.rooms.room import Room
from starhop_server.store.base import OnOutcome, Stored, StoreUnavailable

T = TypeVar("T")

_ATTEMPTS = 50


class Follower:
    """Hears of a copy's changes. This one does nothing about them."""

    def advanced(self, room: Room, events: Sequence[Event], *, here: bool) -> None:
        """These events, the last with the room's seq, were stored here or by another process."""

    def replaced(self, room: Room | None) -> None:
        """The stored room does not follow from the last one, or is gone."""

    def doubted(self) -> None:
        """The copy may be behind, and should be refreshed when the store allows."""


class Replica:
    """Methods raise `Refused`, `StoreUnavailable` or `formats.Unreadable`."""

    def __init__(self, code: str, services: Services, follower: Follower) -> None:
        self.code = code
        self.room: Room | None = None
        self.others: frozenset[str] = frozenset()
        """The other processes with a connection in the room."""
        self.is_doubted = False
        self.entries_read = 0
        self._head = b""
        self._confirmed = 0.0
        self._services = services
        self._follower = follower
        self._preparer = commits.Preparer(services)
        self._gate = Gate()
        self._notices: list[commits.Notice] = []
        self._hearing: asyncio.Task[None] | None = None

    async def run(self, command: Command[T], blank: Room | None = None) -> T:
        """Decide a command and store its outcome. `blank` stands in for a room not yet made."""
        async with self._gate:
            is_fresh = False
            if self.room is None or self.is_doubted:
                await self._refresh()
                is_fresh = True
            for _ in range(_ATTEMPTS):
                before = self.room or blank
                try:
                    decision = await self._decide(before, command)
                except Refused:
                    # The copy may be behind, and a refusal has no commit to find that out.
                    if is_fresh or not await self._refresh():
                        raise
                else:
                    if before is None or decision.room is before:
                        if is_fresh or not await self._refresh():
                            return decision.result
                    elif await self._commit(before, decision):
                        return decision.result
                    else:
                        await self._refresh()
                is_fresh = True
        raise StoreUnavailable("Too many processes are changing this room at once.")

    def offer(self, command: Command[None], then: OnOutcome) -> bool:
        """`run` without a task. False, with nothing done, unless it can be committed at once."""
        before, services = self.room, self._services
        if before is None or self.is_doubted or self._gate.is_shut:
            return False
        try:
            decision = decide(before, command, time.time(), services.policy)
        except Exception:  # A refusal, a need of the log or a fault: `run` deals with each.
            return False
        if decision.room is before:
            return False
        commit = self._preparer.commit(self._head, before, decision, self.others)
        self._gate.is_shut = True
        services.store.offer(commit, partial(self._land, commit.head, decision, then))
        return True

    def recent(self, max_age: float) -> Room | None:
        """The copy, if it was confirmed within so many seconds."""
        is_recent = not self.is_doubted and time.monotonic() - self._confirmed < max_age
        return self.room if is_recent else None

    async def current(self) -> Room:
        """The room with every acknowledged change."""
        async with self._gate:
            await self._refresh()
        return _existing(self.room)

    async def read_log(self, start: int, stop: int) -> Log:
        self.entries_read += stop - start
        events = await past.read(self._services.store, self.code, start, stop)
        if len(events) != stop - start:
            self.doubt()
            raise StoreUnavailable("The room's log is shorter than it was.")
        return Log(start, events)

    def hear(self, notice: commits.Notice) -> None:
        """In order, without making other rooms' notices wait for this room's gate."""
        self._notices.append(notice)
        if self._hearing is None:
            self._hearing = asyncio.create_task(self._hear_all())

    def lose_follower(self) -> None:
        self._follower = Follower()

    def doubt(self) -> None:
        self.is_doubted = True
        self._follower.doubted()

    async def _hear_all(self) -> None:
        async with self._gate:
            self._hearing = None
            try:
                self._take_notices(len(self._notices))
            except formats.Unreadable:
                self.doubt()

    def _take_notices(self, count: int) -> None:
        taken, self._notices = self._notices[:count], self._notices[count:]
        for notice in taken:
            if self.room is not None and notice.parent == self._head:
                events = [formats.load_entry(entry)[1] for entry in notice.entries]
                self._adopt(notice.head, room := formats.load_room(notice.data))
                self._follower.advanced(room, events, here=False)
            elif self.room is not None and notice.head != self._head:
                self.doubt()

    async def _decide(self, room: Room | None, command: Command[T]) -> Decision[T]:
        room, policy, log = _existing(room), self._services.policy, None
        while True:
            try:
                return decide(room, command, time.time(), policy, log)
            except NeedsLog as need:
                log = await self.read_log(need.start, room.seq)

    async def _commit(self, before: Room, decision: Decision[T]) -> bool:
        is_stored = None
        commit = self._preparer.commit(self._head, before, decision, self.others)
        try:
            is_stored = await self._services.store.commit(commit)
        finally:
            self._settle(commit.head, decision, is_stored)
        return is_stored

    def _land(
        self, head: bytes, decision: Decision[None], then: OnOutcome, is_stored: bool | None
    ) -> None:
        try:
            self._settle(head, decision, is_stored)
        finally:
            self._gate.open()
            then(is_stored)

    def _settle(self, head: bytes, decision: Decision[T], is_stored: bool | None) -> None:
        if is_stored:
            metrics.COMMITS.count += 1
            self._adopt(head, decision.room)
            self._follower.advanced(decision.room, decision.events, here=True)
        elif is_stored is None:
            self.doubt()  # It may have been stored all the same.
        else:
            metrics.CONFLICTS.inc()
            self.is_doubted = True

    async def _refresh(self) -> bool:
        """Catch up with the store, and return whether anything had changed."""
        was_doubted, self.is_doubted = self.is_doubted, False
        try:
            stored = await self._services.store.load(self.code)
            if (stored.head if stored else b"") == self._head:
                self._confirmed = time.monotonic()
                return False
            await self._catch_up(stored)
            return True
        except BaseException:
            self.is_doubted |= was_doubted
            raise

    async def _catch_up(self, stored: Stored | None) -> None:
        if stored is None:
            self.room, self.others, self._head = None, frozenset(), b""
            self._follower.replaced(None)
            return
        room, missed = formats.load_room(stored.data), None
        if self.room is not None:
            missed = await past.missed(self._services.store, self.room, self._head, room)
        # Notices have each commit's own room, so they tell the story better than the log does.
        if count := commits.leading(self._notices, self._head, stored.head):
            self._take_notices(count)
            return
        self._adopt(stored.head, room)
        if missed is None:
            self._follower.replaced(room)
        else:
            self._follower.advanced(room, missed, here=False)

    def _adopt(self, head: bytes, room: Room) -> None:
        if self.room is None or self.room.members is not room.members:
            self.others = room.processes - {self._services.process}
        self.room, self._head, self._confirmed = room, head, time.monotonic()


def _existing(room: Room | None) -> Room:
    if room is None:
        raise Refused("no_such_room", "There is no such room. Check the code: it may have expired.")
    return room
