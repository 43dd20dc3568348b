"""Someone who starts a slow game against a camper, and then never comes back to it."""

import asyncio
from contextlib import AsyncExitStack

from starhop_clients import Client, Refused, Unreachable
from starhop_protocol import requests


class Sleeper:
    """Only deadlines and jobs can end their game, so each that is lost shows."""

    def __init__(self, url, service, timer):
        self._url, self._service, self._timer = url, service, timer
        self._browser = service.browser()
        self._room = self._token = None

    async def sleep_through_a_game(self):
        async with AsyncExitStack() as stack:
            client = await self._arrive(stack)
            await client.request(requests.Subscribe(**self._browser))
            setup = {"away": "wait", "timer": self._timer, "pace": 0, "auto_start": True}
            self._room = (await client.create(["human", "gentle"], **setup)).room
            self._token = client.token

    async def problems(self, seconds):
        """Whatever is still wrong after so long."""
        if self._token is None:
            return ["a slow game was never begun"]
        async with Client(self._url, "Sleeper", token=self._token) as client:
            for _look in range(round(seconds / 0.2)):
                if not (found := [*self._problems(await client.request(requests.Games()))]):
                    break
                await asyncio.sleep(0.2)
        return [f"{self._room}: {problem}" for problem in found]

    async def _arrive(self, stack):
        """A client does not retry its first connection, and a fault may strike that too."""
        while True:
            try:
                return await stack.enter_async_context(Client(self._url, "Sleeper"))
            except (Unreachable, Refused):
                await asyncio.sleep(0.1)

    def _problems(self, games):
        if games.unfinished or games.waiting:
            yield "a deadline was lost, and the game still waits"
        if [(game.place, game.stand_in_moves) for game in games.finished] != [(2, 2)]:
            yield f"two lapses and a forfeit were filed as {games.finished}"
        titles = [push.notice["title"] for push in self._service.pushes[self._browser["endpoint"]]]
        if "The game is over" not in titles:
            yield f"the last notice was lost, after {titles}"
