"""This checkout's server under several loads. People play whole turns, as on the page.

python -m benchmarks.server [crowd] [split] [scaling] [churn] [look_ups]
"""

import asyncio
import json
import random
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial, reduce
from statistics import median

from benchmarks.rig import Meter, Rig, new_rig, run_load
from starhop_clients.load.moves import plausible_move
from starhop_clients.load.report import Samples
from starhop_clients.load.run import Plan, play, seated
from starhop_clients.load.seat import Seat
from starhop_clients.load.table import Table
from starhop_engine import Game, Path

whole_turns = partial(Plan, whole_turns=True, hop_share=1)

SECONDS = 15
ROUNDS = 5
CROWD = whole_turns(rooms=5000, rate=300)
# The rooms that join the crowd, whose people move as often as the rest.
BESIDES = {
    "people": whole_turns(rooms=0, rate=0),
    "people and sharps": whole_turns(rooms=1000, rate=60, camper_share=1),
    "people and rangers": whole_turns(rooms=500, rate=30, camper_share=1, level="ranger"),
}
# Heartbeats would hide what a turn costs, as would watchers changing rooms at a game's end.
SCALES = {
    "100 rooms": whole_turns(rooms=100, rate=300, heartbeats=False),
    "1,000 rooms": whole_turns(rooms=1000, rate=300, heartbeats=False),
    "15 watchers": whole_turns(rooms=10, rate=20, watchers=15, heartbeats=False),
    "150 watchers": whole_turns(rooms=10, rate=20, watchers=150, heartbeats=False),
}
CHURN = whole_turns(rooms=75, rate=300)
CHURN_MINUTES = 5


@asynccontextmanager
async def measuring(name: str, rig: Rig, tables: list[Table]) -> AsyncIterator[Samples]:
    samples = Samples()
    with Meter(rig) as meter:
        yield samples
    turns = len(samples.people) + len(samples.campers)
    figures = samples.summary(meter.seconds) | meter.costs(turns, "turn") | meter.cores()
    figures["rejoin_ms"] = await _rejoin_ms(tables[-1])
    print(json.dumps({name: figures | rig.sizes()}), flush=True)


async def run_plans(plans: dict[str, Plan], processes: int = 1) -> None:
    for name, plan in plans.items():
        with new_rig(processes=processes) as rig:
            async with (
                seated(rig.links, plan, lambda: None) as tables,
                measuring(name, rig, tables) as samples,
            ):
                await play(tables, plan, SECONDS, samples)


async def crowd() -> None:
    """The mixes take turns on one server, so that a machine's drift touches them all alike."""
    with new_rig() as rig:
        async with seated(rig.links, CROWD, lambda: None) as people:
            for name, plan in [*BESIDES.items()] * ROUNDS:
                async with seated(rig.links, plan, lambda: None) as others:
                    tables, rate = others + people, plan.rate + CROWD.rate
                    if others:
                        await others[0].take_turn(Samples())  # Waits for the worker to be warm.
                    async with measuring(name, rig, tables) as samples:
                        await play(tables, replace(plan, rate=rate), SECONDS, samples)


async def split() -> None:
    """Each room's two people are on different processes, as they would be among many."""
    await run_plans({"people, split": CROWD}, processes=2)


async def scaling() -> None:
    await run_plans(SCALES)
    script = _dawdling_game(1100)
    with new_rig() as rig:
        tables = [Table(random.Random(0), script) for _ in range(20)]
        await asyncio.gather(*(table.connect(rig.links, 0) for table in tables))
        for name, skipped in (("moves 100-200", 100), ("moves 1,000-1,100", 800)):
            await _take_turns(tables, skipped, Samples(), whole=False)
            async with measuring(name, rig, tables) as samples:
                await _take_turns(tables, 100, samples, whole=True)
        await asyncio.gather(*(table.leave() for table in tables))


async def churn() -> None:
    """Every half minute, new connections play new rooms and leave them."""
    with new_rig() as rig:
        for half_minute in range(1, 2 * CHURN_MINUTES + 1):
            async with seated(rig.links, CHURN, lambda: None) as tables:
                await play(tables, CHURN, 30, samples := Samples())
            outcome = {"minute": half_minute / 2, "games": samples.games, "errors": samples.errors}
            print(json.dumps(outcome | rig.sizes()), flush=True)


async def look_ups() -> None:
    """What going through a long game costs its asker, and the longest that it holds up another."""
    script = _dawdling_game(2001)
    with new_rig() as rig:
        table, bystander = Table(random.Random(0), script), await Seat.open(rig.links[0])
        await table.connect(rig.links, 0)
        await _take_turns([table], 2000, Samples(), whole=False)
        mover, game = table.seats[0], reduce(Game.play, script[:2000], Game.new())
        chain = next(path for path in game.legal_moves() if path[1] in game.next_hops(path[:1]))
        for turn in range(2000, 7000):
            await mover.ask("chain", turn=turn, path=chain)
            await mover.ask("undo", turn=turn)
        for name, fields in {"history": {}, "record": {}, "undo": {"turn": 7000}}.items():
            began, reply, waits = time.perf_counter(), mover.ask(name, **fields), []
            while not reply.done():
                asked = time.perf_counter()
                await bystander.ask("ping")
                waits.append(time.perf_counter() - asked)
            await reply
            times = {"ms": time.perf_counter() - began, "longest_ping_ms": max(waits)}
            print(json.dumps({name: {k: round(v * 1000) for k, v in times.items()}}), flush=True)


async def _take_turns(tables: list[Table], turns: int, samples: Samples, *, whole: bool) -> None:
    hop_share = 1 if whole else 0
    for _ in range(turns):
        await asyncio.gather(
            *(table.take_turn(samples, hop_share, whole=whole) for table in tables)
        )


async def _rejoin_ms(table: Table) -> float:
    """From `join` to its reply and its `state`, which share a write."""
    times = []
    for _ in range(51):
        began = time.perf_counter()
        await table.seats[0].ask("join", room=table.room)
        times.append(time.perf_counter() - began)
    return round(median(times) * 1000, 2)


def _dawdling_game(moves: int) -> list[Path]:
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
    benchmarks = {each.__name__: each for each in (crowd, split, scaling, churn, look_ups)}
    if not benchmarks.keys() >= set(sys.argv[1:]):
        sys.exit(__doc__)
    for chosen in sys.argv[1:] or benchmarks:
        run_load(benchmarks[chosen]())
