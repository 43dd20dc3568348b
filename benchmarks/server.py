"""The server under load, on a Redis of its own, on loopback. Linux only, since it reads /proc.

python -m benchmarks.server [crowd] [split] [rooms] [scaling] [churn]
"""

import asyncio
import json
import os
import random
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import replace
from pathlib import Path
from statistics import median
from typing import Any

from starhop_clients.links import Link
from starhop_clients.load.moves import plausible_move
from starhop_clients.load.report import Samples
from starhop_clients.load.run import Plan, play, seated
from starhop_clients.load.table import Table
from starhop_engine import Game
from starhop_engine import Path as Move
from starhop_server.host import allow_many_sockets, new_loop
from tests.support.processes import STARHOP, Redis, Server

SECONDS = 20
ROUNDS = 5
CROWD = Plan(rooms=5000, rate=1000, hop_share=0)
# The rooms that join the crowd, whose people move as often as the rest.
BESIDES = {
    "people": Plan(rooms=0, rate=0, hop_share=0),
    "people, half hop by hop": Plan(rooms=0, rate=0, hop_share=0.5),
    "people and sharps": Plan(rooms=1000, rate=200, hop_share=0, camper_share=1),
    "people and rangers": Plan(rooms=200, rate=40, hop_share=0, camper_share=1, level="ranger"),
}
# Heartbeats would hide what a move costs, as would watchers changing rooms at a game's end.
SCALES = {
    "100 rooms": Plan(rooms=100, rate=500, hop_share=0, heartbeats=False),
    "1,000 rooms": Plan(rooms=1000, rate=500, hop_share=0, heartbeats=False),
    "15 watchers": Plan(rooms=10, rate=50, hop_share=0, watchers=15, heartbeats=False),
    "150 watchers": Plan(rooms=10, rate=50, hop_share=0, watchers=150, heartbeats=False),
}


class Rig:
    def __init__(self, servers: list[Any], redis: Any) -> None:
        self.redis = redis
        self.links = [Link(server.url, None) for server in servers]
        self._pids = [server.process.pid for server in servers]

    def cpu(self) -> dict[str, float]:
        """Seconds so far."""
        groups = {"server": self._pids, "redis": [self.redis.process.pid], "load": [os.getpid()]}
        return {who: sum(map(_cpu_seconds, pids)) for who, pids in groups.items()}

    def costs(self, before: dict[str, float], count: int, unit: str) -> dict[str, int]:
        spent = {who: seconds - before[who] for who, seconds in self.cpu().items()}
        return {f"{who}_us_a_{unit}": round(cpu / count * 1e6) for who, cpu in spent.items()}

    def megabytes(self) -> float:
        pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in self._pids)
        return round(pages * os.sysconf("SC_PAGE_SIZE") / 2**20, 1)

    def sizes(self) -> dict[str, float]:
        redis_mb = round(self.redis.client.info()["used_memory"] / 2**20, 1)
        return {
            "server_mb": self.megabytes(),
            "redis_mb": redis_mb,
            "keys": self.redis.client.dbsize(),
        }

    @asynccontextmanager
    async def measuring(self, name: str, tables: list[Table]) -> AsyncIterator[Samples]:
        samples, began, before = Samples(), time.monotonic(), self.cpu()
        stolen = _stolen_seconds()
        yield samples
        seconds, moves = time.monotonic() - began, len(samples.people) + len(samples.campers)
        figures = samples.summary(seconds) | self.costs(before, moves, "move")
        figures["stolen_cores"] = round((_stolen_seconds() - stolen) / seconds, 2)
        figures["rejoin_ms"] = await _rejoin_ms(tables[-1])
        print(json.dumps({name: figures | self.sizes()}), flush=True)


@contextmanager
def new_rig(processes: int = 1) -> Iterator[Rig]:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        redis = stack.enter_context(Redis(folder, "--appendonly", "yes"))
        servers = (
            Server(folder, "--no-rate-limit", redis=redis.url, program=STARHOP)
            for _ in range(processes)
        )
        yield Rig([*map(stack.enter_context, servers)], redis)


async def run_plans(plans: dict[str, Plan], seconds: float, processes: int = 1) -> None:
    for name, plan in plans.items():
        with new_rig(processes) as rig:
            async with (
                seated(rig.links, plan, lambda: None) as tables,
                rig.measuring(name, tables) as samples,
            ):
                await play(tables, plan, seconds, samples)


async def crowd() -> None:
    """The mixes take turns on one server, so that a machine's drift touches them all alike."""
    with new_rig() as rig:
        async with seated(rig.links, CROWD, lambda: None) as people:
            for name, plan in [*BESIDES.items()] * ROUNDS:
                async with seated(rig.links, plan, lambda: None) as others:
                    tables, rate = others + people, plan.rate + CROWD.rate
                    if others:
                        await others[0].take_turn(Samples())  # Waits for the worker to be warm.
                    async with rig.measuring(name, tables) as samples:
                        await play(tables, replace(plan, rate=rate), SECONDS, samples)


async def split() -> None:
    """Each room's two people are on different processes, as they would be among many."""
    await run_plans({"people, split": CROWD}, SECONDS, processes=2)


async def rooms() -> None:
    """All of a room's life but its moves: two people connect, begin a game and leave."""
    plan = Plan(rooms=2000, rate=0)
    with new_rig() as rig:
        before = rig.cpu()
        async with seated(rig.links, plan, lambda: None):
            pass
        print(json.dumps({"rooms": rig.costs(before, plan.rooms, "room")}), flush=True)


async def scaling() -> None:
    await run_plans(SCALES, SECONDS / 2)
    script = _dawdling_game(1100)
    with new_rig() as rig:
        tables = [Table(random.Random(0), script) for _ in range(20)]
        await asyncio.gather(*(table.connect(rig.links, 0) for table in tables))
        for name, moves in (
            ("", 100),
            ("moves 100-200", 100),
            ("", 800),
            ("moves 1,000-1,100", 100),
        ):
            if name:
                async with rig.measuring(name, tables) as samples:
                    await _take_turns(tables, moves, samples)
            else:
                await _take_turns(tables, moves, Samples())
        await asyncio.gather(*(table.leave() for table in tables))


async def churn() -> None:
    """Every half minute, new connections play new rooms and leave them."""
    plan = Plan(rooms=100, rate=400)
    with new_rig() as rig:
        for half_minute in range(1, 21):
            async with seated(rig.links, plan, lambda: None) as tables:
                await play(tables, plan, 30, samples := Samples())
            outcome = {"minute": half_minute / 2, "games": samples.games, "errors": samples.errors}
            print(json.dumps(outcome | rig.sizes()), flush=True)


def _cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _stolen_seconds() -> float:
    """What a virtual machine's host has withheld. Latencies grow with it, whatever is running."""
    return int(Path("/proc/stat").read_text().split()[8]) / os.sysconf("SC_CLK_TCK")


async def _take_turns(tables: list[Table], moves: int, samples: Samples) -> None:
    for _ in range(moves):
        await asyncio.gather(*(table.take_turn(samples) for table in tables))


async def _rejoin_ms(table: Table) -> float:
    """From `join` to its reply and its `state`, which share a write."""
    times = []
    for _ in range(51):
        began = time.perf_counter()
        await table.seats[0].ask("join", room=table.room)
        times.append(time.perf_counter() - began)
    return round(median(times) * 1000, 2)


def _dawdling_game(moves: int) -> list[Move]:
    """Sideways, with just enough progress to outrun the stall rule."""
    game, chance, paths = Game.new(), random.Random(0), []
    for _ in range(moves):
        seat, legal = game.to_move or 0, game.legal_moves()
        idle = [path for path in legal if game.play(path).race[seat] == game.race[seat]]
        is_idle = idle and game.stalled_turns < 60
        paths.append(chance.choice(idle) if is_idle else plausible_move(game, chance))
        game = game.play(paths[-1])
    return paths


if __name__ == "__main__":
    allow_many_sockets()
    benchmarks = {each.__name__: each for each in (crowd, split, rooms, scaling, churn)}
    with asyncio.Runner(loop_factory=new_loop) as runner:
        for chosen in sys.argv[1:] or benchmarks:
            runner.run(benchmarks[chosen]())
