"""A server whose rooms stay seated, and play whole turns at a given rate when asked.

Each such server has a load process of its own, since one may not be allowed the sockets for two.
"""

import asyncio
import multiprocessing
import random
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Any

from benchmarks.rig import Meter, Rig, new_rig, run_load
from starhop_clients.load.moves import whole_game
from starhop_clients.load.report import Samples, percentiles
from starhop_clients.load.run import Plan, a_few_at_once, play
from starhop_clients.load.table import Table

SECONDS = 5
"""As long as a heartbeat's period, so each connection sends one and none falls silent."""
GAMES = 8


class Trials:
    """Its methods raise `EOFError` if the load process has failed."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe = pipe

    def wait_until_seated(self) -> None:
        self._pipe.recv()

    def run(self, rate: float) -> dict[str, Any]:
        """Returns once every turn has been answered, so that no backlog meets the next trial."""
        self._pipe.send(rate)
        figures: dict[str, Any] = self._pipe.recv()
        return figures


@contextmanager
def start_trials(program: list[str], rooms: int) -> Iterator[Trials]:
    spawn = multiprocessing.get_context("spawn")
    ours, theirs = spawn.Pipe()
    process = spawn.Process(target=_load_process, args=(theirs, program, rooms))
    process.start()
    theirs.close()
    try:
        yield Trials(ours)
    finally:
        ours.close()
        process.join()


def _load_process(pipe: Connection, program: list[str], rooms: int) -> None:
    with new_rig(program) as rig, suppress(EOFError, BrokenPipeError):
        run_load(_answer(pipe, Rooms(rig), rooms))


async def _answer(pipe: Connection, rooms: "Rooms", count: int) -> None:
    await rooms.fill(count)
    pipe.send("seated")
    while True:
        # In a thread, so that the connections still answer the server's pings while they wait.
        figures = await rooms.trial(await asyncio.to_thread(pipe.recv))
        await rooms.fill(count)
        pipe.send(figures)


class Rooms:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        self._chance = random.Random(0)
        self._games = [whole_game(self._chance) for _ in range(GAMES)]
        self._tables: list[Table] = []

    async def fill(self, count: int) -> None:
        """Seat rooms until there are that many, replacing any that an error has stopped.

        Each is played to a random point of its game. Then every trial meets the same mix of
        positions, and games end at a steady rate instead of all together.
        """
        for table in self._tables:
            if not table.is_ready:
                for seat in table.seats:
                    seat.abort()
        self._tables = [table for table in self._tables if table.is_ready]
        games = self._chance.choices(self._games, k=count - len(self._tables))
        turns = {Table(self._chance, game): self._chance.randrange(len(game)) for game in games}

        async def seat_table(table: Table) -> None:
            await table.connect(self._rig.links, watchers=0)
            for _ in range(turns[table]):
                await table.take_turn(Samples())

        await a_few_at_once(seat_table, turns)
        self._tables += turns

    async def trial(self, rate: float) -> dict[str, Any]:
        plan, samples = Plan(len(self._tables), rate, hop_share=1, whole_turns=True), Samples()
        with Meter(self._rig) as meter:
            await play(self._tables, plan, SECONDS, samples)
        latency = percentiles(samples.people) or {}
        return {
            "asked": round(rate),
            "played": round(len(samples.people) / max(SECONDS, meter.seconds)),
            "p50_ms": latency.get("p50_ms"),
            "p99_ms": latency.get("p99_ms"),
            "games": samples.games,
            "errors": dict(samples.errors),
            **meter.cores(),
        }
