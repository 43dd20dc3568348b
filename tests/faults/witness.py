"""A player who notes all that they are told."""

import asyncio
from contextlib import suppress

from starhop_clients import Refused, Status
from starhop_clients.client import is_yours
from starhop_clients.load.moves import plausible_move
from starhop_protocol import requests


class Witness:
    def __init__(self, client, chance, thinking):
        self.client = client
        self.rooms, self.acknowledged, self.seen, self.complaints = [], [], [], []
        self.played = None
        self._chance, self._thinking = chance, thinking

    async def listen(self):
        with suppress(Refused):
            async for news, state in self.client.updates():
                if not isinstance(news, Status):
                    self.seen.append((state.room, news, state.board))

    async def play_a_game(self):
        client = self.client
        self.rooms.append(client.state.room)
        while (
            state := await client.wait_for(lambda s: is_yours(s) or s.phase == "over")
        ).phase != "over":
            path = plausible_move(client.game, self._chance)
            is_chain = path[1] in client.game.next_hops(path[:1])
            await asyncio.sleep(self._thinking() * self._chance.random())
            try:
                if is_chain and self._chance.random() < 0.3:
                    await client.request(requests.Chain(turn=state.turn, path=list(path)))
                await client.move(path, turn=state.turn)
            except Refused as refusal:
                self.complaints.append(f"{state.room}: a legal move was refused as {refusal.code}")
                await client.request(requests.Sync())
            else:
                self.acknowledged.append((state.room, state.turn, path))
        self.played = (await client.request(requests.Stats())).overall.played

    async def repeat_a_move(self):
        """An earlier one of this game, which must get its ok again."""
        room = self.rooms[-1] if self.rooms else None
        if moves := [move for move in self.acknowledged[-20:] if move[0] == room]:
            _, turn, path = self._chance.choice(moves)
            try:
                await self.client.move(path, turn=turn)
            except Refused as refusal:
                if self.client.state.room == room:
                    self.complaints.append(f"{room}: a repeat was refused as {refusal.code}")
