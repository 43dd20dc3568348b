"""What the store keeps for each player: results, records, and the rooms that they sit in."""

import asyncio
from collections.abc import Sequence

import msgspec
from msgspec import Struct

from starhop_engine import Record, Rules, write_record
from starhop_server.players.results import Result, results_of
from starhop_server.rooms import formats, history
from starhop_server.rooms.events import Event
from starhop_server.rooms.room import Match, PendingResult
from starhop_server.store.base import Store


class SavedGame(Struct, frozen=True):
    """Stored by field name."""

    text: str
    paints: tuple[str, ...]
    kinds: tuple[str, ...] | None = None
    by: tuple[str, ...] | None = None
    """Who made each move. Like `kinds`, it is None for a game that was saved without it."""


def game_from_log(
    match: Match, rules: Rules, paints: tuple[str, ...], events: Sequence[Event]
) -> tuple[Record, SavedGame]:
    """Slow for a long game."""
    steps = history.steps(events)
    record = history.record(match, rules, steps)
    kinds = tuple(entrant.kind for entrant in match.entrants)
    by = tuple(move.by for move in history.moves(steps))
    return record, SavedGame(write_record(record), paints, kinds, by)


_RESULT = msgspec.msgpack.Decoder(Result)
_SAVED_GAME = msgspec.msgpack.Decoder(SavedGame)
_TIME = msgspec.msgpack.Decoder(float)


class PlayerRepository:
    def __init__(self, store: Store, room_lifetime: float | None) -> None:
        self._store = store
        # Others can keep a room alive for a while after this player's last visit.
        self._bookmark_lifetime = room_lifetime and 2 * room_lifetime

    async def file(self, job: PendingResult, events: Sequence[Event]) -> None:
        """Keyed by the game, so that filing it again changes nothing."""
        # In a thread, because it replays the game, which can be very long.
        for player, result, saved in await asyncio.to_thread(_to_file, job, events):
            await self._store.put(f"{player}:records", result.game, saved)
            await self._store.put(f"{player}:results", result.game, formats.dump(result))

    async def results(self, player: str) -> list[Result]:
        stored = await self._store.get_all(f"{player}:results")
        return await asyncio.to_thread(formats.load_readable, stored.values(), _RESULT)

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


def _to_file(job: PendingResult, events: Sequence[Event]) -> list[tuple[str, Result, bytes]]:
    record, saved = game_from_log(job.match, job.rules, job.paints, events)
    return [(player, result, formats.dump(saved)) for player, result in results_of(job, record)]
