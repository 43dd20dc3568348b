"""What the store keeps for each player: results, records, and the rooms that they sit in."""

import asyncio
from contextlib import suppress

import msgspec
from msgspec import Struct

from starhop_engine import Record, write_record
from starhop_server.players.results import Result, results_of
from starhop_server.rooms import formats
from starhop_server.rooms.room import Unfiled
from starhop_server.store.base import Store


class SavedGame(Struct, frozen=True):
    """Stored by field name."""

    text: str
    paints: tuple[str, ...]


_RESULT = msgspec.msgpack.Decoder(Result)
_SAVED_GAME = msgspec.msgpack.Decoder(SavedGame)
_TIME = msgspec.msgpack.Decoder(float)


class Shelves:
    def __init__(self, store: Store, room_lifetime: float | None) -> None:
        self._store = store
        # Others can keep a room alive for a while after this player's last visit.
        self._bookmark_lifetime = room_lifetime and 2 * room_lifetime

    async def file(self, job: Unfiled, record: Record) -> None:
        """Keyed by the game, so that filing it again changes nothing."""
        # In a thread, because both replay the game, which can be very long.
        results = await asyncio.to_thread(list, results_of(job, record))
        text = await asyncio.to_thread(write_record, record) if results else ""
        saved = formats.dump(SavedGame(text, job.paints))
        for player, result in results:
            await self._store.put(f"{player}:records", result.game, saved)
            await self._store.put(f"{player}:results", result.game, formats.dump(result))

    async def results(self, player: str) -> list[Result]:
        results = []
        for data in (await self._store.get_all(f"{player}:results")).values():
            with suppress(formats.Unreadable):
                results.append(formats.load(data, _RESULT))
        return results

    async def saved_game(self, player: str, game: str) -> SavedGame | None:
        data = await self._store.get(f"{player}:records", game)
        return None if data is None else formats.load(data, _SAVED_GAME)

    async def bookmark(self, player: str, code: str, now: float) -> None:
        await self._store.put(f"{player}:rooms", code, formats.dump(now), self._bookmark_lifetime)

    async def bookmarks(self, player: str) -> list[str]:
        """Room codes, the latest first."""
        times = await self._store.get_all(f"{player}:rooms")
        return sorted(times, key=lambda code: -formats.load(times[code], _TIME))

    async def unbookmark(self, player: str, code: str) -> None:
        await self._store.drop(f"{player}:rooms", code)
