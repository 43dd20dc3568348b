"""Putting a finished game away, and its results with its players."""

import asyncio
from collections.abc import Sequence

from starhop_server.players.results import Result, results_of
from starhop_server.repos.games import GameRepository, SavedGame, game_from_log
from starhop_server.repos.players import PlayerRepository
from starhop_server.rooms.events import Event
from starhop_server.rooms.room import PendingResult


async def file(
    job: PendingResult, events: Sequence[Event], games: GameRepository, players: PlayerRepository
) -> None:
    # In a thread, because it replays the game, which can be very long.
    saved, results = await asyncio.to_thread(_read, job, events)
    await games.keep(job.match.key, saved)
    for player, result in results:
        await players.add_result(player, result)


def _read(
    job: PendingResult, events: Sequence[Event]
) -> tuple[SavedGame, list[tuple[str, Result]]]:
    record, saved = game_from_log(job.match, job.rules, job.paints, events)
    return saved, [*results_of(job, record)]
