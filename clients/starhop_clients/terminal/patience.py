"""Explains the one long wait: the campers' search compiles when it is first used."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from starhop_clients.terminal.wording import is_campers_turn
from starhop_protocol.events import State

COMPILING = "The first time after installing is slow, while the campers' search compiles."
SECONDS = 3.0


class Patience:
    """The server does not say that it is compiling, so this goes by how long it takes."""

    def __init__(self, tell: Callable[[str], object]) -> None:
        self._tell = tell
        self._turn: tuple[str, int] | None = None
        self._wait = ExitStack()

    @contextmanager
    def waiting(self, expected_seconds: float = 0) -> Iterator[None]:
        timer = asyncio.get_running_loop().call_later(
            expected_seconds + SECONDS, self._tell, COMPILING
        )
        try:
            yield
        finally:
            timer.cancel()

    def follow(self, state: State | None) -> None:
        """Time each camper's first move of a game. Pass None while no move can come."""
        if state is None or not is_campers_turn(state) or state.moves >= len(state.seats):
            self._turn = None
            self._wait.close()
        elif self._turn != (state.room, state.turn):
            self._turn = (state.room, state.turn)
            self._wait.close()
            self._wait.enter_context(self.waiting(state.options.pace / 1000))
