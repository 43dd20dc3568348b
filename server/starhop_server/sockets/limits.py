"""Limits on how fast a connection, or an address, may do things."""

import time
from collections import Counter

from starhop_protocol.errors import Refused
from starhop_server.settings import Settings

_BURST_SECONDS = 5


class Allowance:
    """A token bucket: `burst` at once, refilled at `rate` a second."""

    __slots__ = ("_burst", "_left", "_rate", "_then")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst, self._left, self._then = rate, burst, burst, time.monotonic()

    @property
    def is_full(self) -> bool:
        return self.has(self._burst)

    def has(self, cost: float) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._then) * self._rate)
        self._then = now
        return self._left >= min(cost, self._burst)

    def owe(self, cost: float) -> None:
        """For work whose size is known only afterwards. Later requests wait until it is paid."""
        self._left -= cost

    def spend(self, cost: float, refusal: str) -> None:
        if cost and not self.has(cost):
            raise Refused("rate_limited", refusal)
        self._left -= cost


class Limits:
    """Those of one process. With `rate_limit` off, every allowance is None."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._connections: Counter[str] = Counter()
        self._by_address: dict[tuple[str, str], Allowance] = {}

    def requests(self) -> Allowance | None:
        rate = self._settings.requests_a_second
        return Allowance(rate, rate * _BURST_SECONDS) if self._settings.rate_limit else None

    def chat(self, player: str) -> Allowance | None:
        return self._a_minute("chat", player, self._settings.chat_lines_a_minute)

    def new_rooms(self, address: str) -> Allowance | None:
        return self._a_minute("rooms", address, self._settings.rooms_a_minute)

    def wrong_codes(self, address: str) -> Allowance | None:
        return self._a_minute("codes", address, self._settings.wrong_codes_a_minute)

    def connect(self, address: str) -> bool:
        """Count a connection, unless the address has too many."""
        settings = self._settings
        if settings.rate_limit and self._connections[address] >= settings.connections_an_address:
            return False
        self._connections[address] += 1
        return True

    def disconnect(self, address: str) -> None:
        self._connections[address] -= 1
        if not self._connections[address]:
            del self._connections[address]

    def sweep(self) -> None:
        """A full allowance is as good as a new one, so memory follows recent use alone."""
        self._by_address = {key: a for key, a in self._by_address.items() if not a.is_full}

    def _a_minute(self, kind: str, who: str, count: float) -> Allowance | None:
        if not self._settings.rate_limit:
            return None
        if (kind, who) not in self._by_address:
            self._by_address[kind, who] = Allowance(count / 60, count)
        return self._by_address[kind, who]
