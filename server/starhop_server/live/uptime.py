"""When no process was serving. Each stamps one document, and a long gap in it is an outage."""

import asyncio
import time
from contextlib import suppress

from msgspec import Struct

from starhop_server.logs import log
from starhop_server.repos.documents import Documents
from starhop_server.rooms.timing import Outage
from starhop_server.store.base import Store, StoreUnavailable

_OUTAGES_KEPT = 500
_STAMPS_IN_AN_OUTAGE = 20


class _Stamp(Struct, frozen=True):
    """Stored by field name."""

    alive: float
    outages: tuple[Outage, ...] = ()


class Uptime:
    def __init__(self, store: Store, shortest_outage: float) -> None:
        self.outages: tuple[Outage, ...] = ()
        self._shortest = shortest_outage
        self._period = shortest_outage / _STAMPS_IN_AN_OUTAGE
        self._stamps = Documents(store, "server", _Stamp)
        self._stamped = 0.0
        self._lock = asyncio.Lock()

    async def confirm(self) -> None:
        """Make sure that `outages` has any that has only just ended. Raises `StoreUnavailable`."""
        async with self._lock:
            # By the wall clock, which goes on while a machine sleeps.
            if not 0 <= time.time() - self._stamped < self._period:
                stamp = await self._stamps.change("uptime", self._stamp)
                self._stamped, self.outages = stamp.alive, stamp.outages

    async def keep_stamping(self) -> None:
        while True:
            await asyncio.sleep(self._period / 2)
            with suppress(StoreUnavailable):
                await self.confirm()

    def _stamp(self, last: _Stamp | None) -> _Stamp:
        now = time.time()
        if last is None or now - last.alive <= self._shortest:
            return _Stamp(now, last.outages if last else ())
        log.info("Slow games are credited with an outage.", seconds=round(now - last.alive))
        return _Stamp(now, (*last.outages, Outage(last.alive, now))[-_OUTAGES_KEPT:])
