"""A first-come lock which, unlike asyncio's, can also be taken and released outside a task."""

import asyncio


class Gate:
    """Hold it with `async with`, or set `is_shut` while it is false and `open` it later."""

    __slots__ = ("_waiting", "is_shut")

    def __init__(self) -> None:
        self.is_shut = False
        self._waiting: list[asyncio.Future[None]] = []

    def open(self) -> None:
        while self._waiting:
            if not (turn := self._waiting.pop(0)).cancelled():
                turn.set_result(None)  # It stays shut, so that nobody slips in ahead.
                return
        self.is_shut = False

    async def __aenter__(self) -> None:
        if self.is_shut:
            self._waiting.append(turn := asyncio.get_running_loop().create_future())
            try:
                await turn
            except asyncio.CancelledError:
                if not turn.cancelled():
                    self.open()
                raise
        self.is_shut = True

    async def __aexit__(self, *_: object) -> None:
        self.open()
