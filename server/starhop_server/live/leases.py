"""Which processes are alive. Each renews one expiring key."""

import time

from starhop_server import metrics
from starhop_server.logs import log
from starhop_server.store.base import Store, StoreUnavailable


class Leases:
    def __init__(self, store: Store, process: str, seconds: float) -> None:
        self.seconds = seconds
        self.is_held = True
        """Whether the last renewal worked, and so whether the store is there."""
        self._store = store
        self._process = process
        self._doubt_until = 0.0

    async def renew(self) -> bool:
        """Return whether an outage of the store has just ended."""
        was_held, began = self.is_held, time.monotonic()
        try:
            await self._store.renew_lease(self._process, self.seconds)
        except StoreUnavailable as error:
            if was_held:
                log.error("The store is unavailable.", why=str(error))
            self.is_held = False
            return False
        metrics.STORE_SECONDS.set(time.monotonic() - began)
        self.is_held = True
        if not was_held:
            log.info("The store is back.")
            self.doubt()
        return not was_held

    def doubt(self) -> None:
        """Leases may have been lost. Give their holders time to renew them."""
        self._doubt_until = time.monotonic() + self.seconds

    async def is_dead(self, process: str) -> bool:
        if not self.is_held or time.monotonic() < self._doubt_until:
            return False
        return not await self._store.has_lease(process)
