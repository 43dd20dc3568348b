"""Plays the campers' turns in one room."""

import asyncio
import time
from functools import partial

from starhop_protocol.errors import Refused
from starhop_server.live.replica import Replica
from starhop_server.logs import log, room_label
from starhop_server.rooms import matches, standing, turns
from starhop_server.rooms.room import Room
from starhop_server.store.base import StoreUnavailable
from starhop_server.thinking.thinkers import Thinkers

_UNDERSTUDY_SECONDS = 2.0
"""The process that stored a turn plays it. The others wait so long, in case that one has died."""
_RETRY_SECONDS = 0.5


class Camper:
    __slots__ = ("_is_storing", "_replica", "_task", "_thinkers", "_turn")

    def __init__(self, replica: Replica, thinkers: Thinkers) -> None:
        self._replica = replica
        self._thinkers = thinkers
        self._turn: int | None = None
        self._task: asyncio.Task[None] | None = None
        self._is_storing = False

    def review(self, room: Room, *, here: bool) -> None:
        """Start on the turn in hand if it is a camper's, and give up any other."""
        level = standing.camper_to_move(room)
        if self._turn == (None if level is None else room.turn):
            return
        self.stop()
        if level is not None:
            self._turn = room.turn
            self._task = asyncio.create_task(self._play(room, level, here))

    def stop(self) -> None:
        # A commit under way is left to finish, or its outcome would be unknown.
        if self._task is not None and not self._is_storing:
            self._task.cancel()
        self._turn, self._task, self._is_storing = None, None, False

    async def _play(self, room: Room, level: str, here: bool) -> None:
        assert room.game is not None
        pace = room.options.pace / 1000
        ready = min(room.turn_began, time.time()) + pace
        if not here:
            await asyncio.sleep(pace + _UNDERSTUDY_SECONDS)
        while self._task is asyncio.current_task():
            try:
                path = await self._thinkers.move(room.game, level, matches.seed(room))
                await asyncio.sleep(ready - time.time())
                self._is_storing = True
                command = partial(
                    turns.camper_move, turn=room.turn, board=room.game.board, path=path
                )
                await self._replica.run(command)
            except (StoreUnavailable, Refused):
                pass
            except Exception:
                log.exception("A camper could not move.", room=room_label(room.code))
            if self._task is asyncio.current_task():
                self._is_storing = False
                await asyncio.sleep(_RETRY_SECONDS)
