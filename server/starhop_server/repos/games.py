"""Finished games. Each is stored once, and its players' results point to it."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct

from starhop_engine import Record, Rules, write_record
from starhop_server.repos.documents import Documents
from starhop_server.rooms import formats, history
from starhop_server.rooms.events import Event
from starhop_server.rooms.room import Match
from starhop_server.store.base import Store


class SavedGame(Struct, frozen=True):
    """Stored by field name."""

    text: str
    paints: tuple[str, ...]
    kinds: tuple[str, ...] | None = None
    by: tuple[str, ...] | None = None
    """Who made each move. Like `kinds`, it is None for a game that was saved without it."""
    players: tuple[str | None, ...] | None = None
    """By seat. A guest has the player of the device's owner."""


def game_from_log(
    match: Match, rules: Rules, paints: tuple[str, ...], events: Sequence[Event]
) -> tuple[Record, SavedGame]:
    """Slow for a long game."""
    steps = history.steps(events)
    record = history.record(match, rules, steps)
    kinds = tuple(entrant.kind for entrant in match.entrants)
    by = tuple(move.by for move in history.moves(steps))
    players = tuple(entrant.player for entrant in match.entrants)
    return record, SavedGame(write_record(record), paints, kinds, by, players)


_SAVED_GAME = msgspec.msgpack.Decoder(SavedGame)


class GameRepository:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._games = Documents(store, "game", SavedGame)

    async def keep(self, key: str, game: SavedGame) -> None:
        """Keeping it again changes nothing."""
        await self._games.change(key, lambda kept: kept or game)

    async def of_player(self, player: str, key: str) -> SavedGame | None:
        """For a player who has a result in it. A server of version 1 gave each their own copy."""
        if (kept := await self._games.get(key)) is not None:
            return kept
        copy = await self._store.get(f"{player}:records", key)
        return None if copy is None else formats.load(copy, _SAVED_GAME)
